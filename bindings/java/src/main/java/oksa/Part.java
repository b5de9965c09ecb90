package oksa;

/** A part of a compound, with its own lemma. */
public record Part(String form, String lemma, int start, int end) {}
