package oksa;

/** A part of a word. */
public record Morph(String form, int start, int end) {}
