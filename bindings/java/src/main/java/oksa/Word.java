package oksa;

import java.util.List;

/**
 * A node of a sentence's tree, with the columns of CoNLL-U. What was not computed is null, -1 for
 * the head, and NaN for a confidence. {@code start} and {@code end} count UTF-16 units.
 */
public record Word(
    int id,
    String form,
    String lemma,
    String upos,
    String xpos,
    String feats,
    String deprel,
    int head,
    int start,
    int end,
    float uposConfidence,
    float headConfidence,
    boolean unseen,
    List<Morph> morphs) {}
