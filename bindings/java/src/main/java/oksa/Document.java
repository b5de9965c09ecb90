package oksa;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * The analysis of one text. Closing it frees its native memory at once. Sentences taken from it are
 * plain Java objects, and stay valid.
 */
public final class Document implements AutoCloseable {
  /** The formats of {@code oksa parse --output}. SVG is a line with a picture for each sentence. */
  public enum Format {
    CONLLU,
    JSON,
    HORIZONTAL,
    VERTICAL,
    TEXT,
    SVG
  }

  /** What CoNLL-U can add to MISC. Ranges count UTF-16 units. */
  public enum Extra {
    RANGES,
    MORPHS
  }

  private final Handle handle;
  private final String text;
  private List<Sentence> sentences;

  Document(long address, ByteBuffer model, String text) {
    handle = new Handle("document", address, Native::freeDocument, model);
    this.text = text != null ? text : Utf8.decode(handle.use(Native::text));
  }

  /** What every start and end indexes: the caller's text, or the given tokens and their spaces. */
  public String text() {
    return text;
  }

  /** The sentences, which are made at the first call. */
  public synchronized List<Sentence> sentences() {
    return handle.use(
        document -> {
          if (sentences == null) {
            sentences = new RecordReader(Native.records(document)).sentences(text);
          }
          return sentences;
        });
  }

  /** The analysis as CoNLL-U. */
  public String toConllu(Extra... extras) {
    return write(Format.CONLLU, extras);
  }

  /** The analysis in any format. */
  public String write(Format format, Extra... extras) {
    return Utf8.decode(writeBytes(format, extras));
  }

  /** The same as {@link #write}, in UTF-8. */
  public byte[] writeBytes(Format format, Extra... extras) {
    int flags = flagsOf(extras);
    return handle.use(document -> Native.write(document, format.ordinal(), flags));
  }

  private static int flagsOf(Extra... extras) {
    int flags = 0;
    for (Extra extra : extras) {
      flags |= 1 << extra.ordinal();
    }
    return flags;
  }

  @Override
  public void close() {
    handle.close();
  }
}
