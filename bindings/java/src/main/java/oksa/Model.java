package oksa;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * A model with its options. Any number of threads may parse with it at once. Bad input and a bad
 * model throw IllegalArgumentException, and any use after {@link #close} IllegalStateException.
 */
public final class Model implements AutoCloseable {
  private static final long LARGEST_MODEL = 1L << 28;

  private final ByteBuffer bytes;
  private final Handle handle;
  private final Object[] description;

  private Model(ByteBuffer bytes, Options options) {
    this.bytes = bytes;
    byte[] lexicon = Utf8.encode(options.lexicon().replaceFirst("^\\uFEFF", ""));
    long address =
        Native.open(
            bytes, options.stageBits(), options.input().ordinal(), options.confidence(), lexicon);
    handle = new Handle("model", address, Native::freeModel, bytes);
    description = handle.use(Native::describe);
  }

  /** Opens a file or a shipped model with the default options. */
  public static Model load(String name) throws IOException {
    return load(name, Options.DEFAULT);
  }

  /** Opens a file, or by its language's code a model of the models jar. */
  public static Model load(String name, Options options) throws IOException {
    if (new File(name).length() > LARGEST_MODEL) {
      throw new IllegalArgumentException(name + " is too large to be an Oksa model");
    }
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (InputStream in = find(name)) {
      Streams.copy(in, content);
    }
    return load(ByteBuffer.wrap(content.toByteArray()), options);
  }

  /** Opens a buffer with the default options. */
  public static Model load(ByteBuffer model) {
    return load(model, Options.DEFAULT);
  }

  /**
   * Opens the buffer's remaining bytes. A direct buffer is read in place: it must be aligned to 4,
   * and stay unchanged and mapped while the model or its documents are open. Any other is copied.
   */
  public static Model load(ByteBuffer model, Options options) {
    ByteBuffer rest = model.slice();
    return new Model(
        rest.isDirect() ? rest : ByteBuffer.allocateDirect(rest.remaining()).put(rest), options);
  }

  private static InputStream find(String name) throws IOException {
    if (name.contains("/") || name.contains(".") || new File(name).isFile()) {
      return new FileInputStream(name);
    }
    InputStream in =
        Model.class.getResourceAsStream("models/" + name.toLowerCase(Locale.ROOT) + ".oksa");
    if (in == null) {
      throw new FileNotFoundException(
          "there is no model '" + name + "'; give a file, or put the models jar on the class path");
    }
    return in;
  }

  /** Parses a text. */
  public Document parse(CharSequence text) {
    String string = text.toString();
    byte[] encoded = Utf8.encode(string);
    return new Document(handle.use(model -> Native.parseText(model, encoded)), bytes, string);
  }

  /** Parses one sentence that is already split into words. */
  public Document parseWords(List<String> words) {
    List<GivenWord> sentence = new ArrayList<>();
    for (String word : words) {
      sentence.add(new GivenWord(word));
    }
    return parseGiven(Collections.singletonList(sentence));
  }

  /** Parses sentences of words, whose given columns stand and guide the rest. */
  public Document parseGiven(List<? extends List<GivenWord>> sentences) {
    GivenRecords records = new GivenRecords(sentences);
    long document =
        handle.use(model -> Native.parseWords(model, records.numbers(), records.strings()));
    return new Document(document, bytes, null);
  }

  /** The code of the model's language. */
  public String language() {
    return Utf8.decode((byte[]) description[0]);
  }

  /** The model's licence, which may allow only non-commercial use. */
  public String licence() {
    return Utf8.decode((byte[]) description[1]);
  }

  /** The data that the model was trained on, and its authors. */
  public String credit() {
    return Utf8.decode((byte[]) description[2]);
  }

  /** Frees the model once the calls in progress have returned. Its documents stay usable. */
  @Override
  public void close() {
    handle.close();
  }
}
