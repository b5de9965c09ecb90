package oksa;

import java.util.List;

/**
 * A word split for search. One that is no compound is its own one part.
 *
 * @param lemma the whole lemma, without the marks that a treebank puts between the parts
 * @param parts the parts, in order
 */
public record Compound(String lemma, List<Part> parts) {}
