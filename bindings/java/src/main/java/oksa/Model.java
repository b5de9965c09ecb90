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

  /** The morphs of a word alone, which joined give it back. */
  public List<String> segment(String word) {
    byte[] encoded = Utf8.encode(word);
    return new RecordReader(handle.use(model -> Native.segment(model, encoded))).strings();
  }

  /** The three likeliest lemmas of a word alone, or fewer. */
  public List<String> lemmas(String word) {
    return lemmas(word, 3);
  }

  /** Up to {@code most} (at most 8) likely lemmas, best first and without compound marks. */
  public List<String> lemmas(String word, int most) {
    byte[] encoded = Utf8.encode(word);
    return new RecordReader(handle.use(model -> Native.lemmas(model, encoded, most))).strings();
  }

  /** Splits a word alone by its likeliest lemma. The spans index the word. */
  public Compound parts(String word) {
    return parts(word, "", 0, word.length());
  }

  /** Splits a word that this model parsed by its own lemma. The spans index its document. */
  public Compound parts(Word word) {
    return parts(word.form(), word.lemma() == null ? "" : word.lemma(), word.start(), word.end());
  }

  private Compound parts(String form, String lemma, int start, int end) {
    Object[] records =
        handle.use(model -> Native.parts(model, Utf8.encode(form), Utf8.encode(lemma), start, end));
    return new RecordReader(records).compound();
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

  @Override
  public String toString() {
    return "Model[language=" + language() + ", licence=" + licence() + "]";
  }

  /** Frees the model once the calls in progress have returned. Its documents stay usable. */
  @Override
  public void close() {
    handle.close();
  }
}
