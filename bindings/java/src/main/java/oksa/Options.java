package oksa;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * How a model parses. Start from {@link #DEFAULT}.
 *
 * @param input how the text is laid out
 * @param stages what to compute; empty for all that the model has
 * @param confidence whether to compute each word's confidences
 * @param lexicon the text of a lexicon of your own tokens, abbreviations and lemmas
 */
public record Options(Input input, Set<Stage> stages, boolean confidence, String lexicon) {
  /** Running text, and every stage. */
  public static final Options DEFAULT = new Options(Input.TEXT, Collections.emptySet(), false, "");

  /** Running text, a sentence a line, the same with its words split, or a word a line. */
  public enum Input {
    TEXT,
    LINES,
    HORIZONTAL,
    VERTICAL
  }

  /** The parts of the analysis. */
  public enum Stage {
    TOKENS,
    MORPHS,
    TAGS,
    LEMMAS,
    TREE
  }

  /** Copies the stages. */
  public Options {
    Objects.requireNonNull(input, "input");
    Objects.requireNonNull(lexicon, "lexicon");
    stages = Collections.unmodifiableSet(new HashSet<>(stages));
  }

  /** A copy for another layout of text. */
  public Options withInput(Input input) {
    return new Options(input, stages, confidence, lexicon);
  }

  /** A copy that computes only these stages. */
  public Options withStages(Stage... stages) {
    return new Options(input, new HashSet<>(Arrays.asList(stages)), confidence, lexicon);
  }

  /** A copy with or without confidences. */
  public Options withConfidence(boolean confidence) {
    return new Options(input, stages, confidence, lexicon);
  }

  /** A copy with this text as its lexicon. */
  public Options withLexicon(String lexicon) {
    return new Options(input, stages, confidence, lexicon);
  }

  int stageBits() {
    int bits = 0;
    for (Stage stage : stages) {
      bits |= 1 << stage.ordinal();
    }
    return bits;
  }
}
