package oksa;

import static oksa.Command.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import oksa.Document.Extra;
import oksa.Document.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelTest {
  private static final Path FINNISH = ROOT.resolve("models/fi.oksa");
  private static final String TEXT =
      "Kissa 🐈 istuu talossani, ettei sataisi.\r\n\nEr ist im Haus.\0 Evdeydim. ";

  private static String command(String text, String... arguments) throws IOException {
    return Command.run("parse", text, arguments);
  }

  static List<String> shippedModels() throws IOException {
    try (var files = Files.list(ROOT.resolve("models"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".oksa"))
          .map(name -> name.replace(".oksa", ""))
          .toList();
    }
  }

  private static List<Word> words(Document document) {
    return document.sentences().stream().flatMap(sentence -> sentence.words().stream()).toList();
  }

  private static String row(Word word) {
    Object[] columns = {
      word.id(),
      word.form(),
      word.lemma(),
      word.upos(),
      word.xpos(),
      word.feats(),
      word.head(),
      word.deprel()
    };
    return String.join(
        "\t", Arrays.stream(columns).map(value -> value == null ? "_" : "" + value).toList());
  }

  @ParameterizedTest
  @MethodSource("shippedModels")
  void givesTheCommandsBytesAndColumns(String code) throws IOException {
    String text = TEXT + "\n" + "Sana ja im Haus, ".repeat(200);
    Options options = Options.DEFAULT.withInput(Options.Input.LINES).withConfidence(true);
    try (Model model = Model.load(code, options);
        Document document = model.parse(text)) {
      assertEquals(code.replace("-nano", ""), model.language());
      assertTrue(Command.run("info", "", code).contains(" " + model.licence() + "\n"));
      assertTrue(model.toString().contains("licence=CC BY"));
      String conllu = command(text, "-m", code, "--input=lines", "--confidence", "--morphs");
      assertEquals(conllu, document.toConllu(Extra.MORPHS));
      // The command's spans count code points, so JSON is the same only without surrogates.
      String basic = text.replace("🐈", "€");
      assertEquals(
          command(basic, "-m", code, "--input=lines", "--confidence", "--output=json"),
          model.parse(basic).write(Format.JSON));
      assertEquals(
          conllu
              .lines()
              .filter(line -> line.matches("\\d+\t.*"))
              .map(line -> line.substring(0, line.lastIndexOf("\t_\t")))
              .toList(),
          words(document).stream().map(ModelTest::row).toList());
      assertTrue(words(document).stream().allMatch(word -> word.headConfidence() <= 1));
    }
  }

  @Test
  void spansIndexTheCallersString() throws IOException {
    String[] pieces = {"talossani", "🐈", "𐌰𐌱", " ", " ", ". ", "\n\n", "Äiti", "\t"};
    Random random = new Random(1);
    try (Model model = Model.load("fi")) {
      for (int round = 0; round < 200; round++) {
        String text =
            String.join("", random.ints(30, 0, pieces.length).mapToObj(i -> pieces[i]).toList());
        for (Word word : words(model.parse(text))) {
          assertEquals(word.form(), text.substring(word.start(), word.end()));
          assertEquals(
              word.form(), String.join("", word.morphs().stream().map(Morph::form).toList()));
          for (Morph morph : word.morphs()) {
            assertEquals(morph.form(), text.substring(morph.start(), morph.end()));
          }
        }
      }
      assertEquals(List.of(), model.parse("").sentences());
    }
  }

  @Test
  void givenColumnsStand() throws IOException {
    var first =
        List.of(
            new GivenWord("ett").token("ettei", 2).lemma("x").head(0),
            new GivenWord("ei").upos("X"));
    var second =
        List.of(
            new GivenWord("🐈").spaceAfter(false),
            new GivenWord("!").deprel("dep").xpos("y").feats("A=B"));
    try (Model model = Model.load("fi");
        Document document = model.parseGiven(List.of(first, second))) {
      List<Word> words = words(document);
      assertEquals("ettei 🐈!", document.text());
      assertEquals("🐈!", document.sentences().get(1).text());
      assertEquals(
          List.of("x", 0, "X"),
          List.of(words.get(0).lemma(), words.get(0).head(), words.get(1).upos()));
      assertTrue(row(words.get(3)).endsWith("\ty\tA=B\t1\tdep"));
      assertEquals(
          command("Kissa istuu .", "--input=horizontal").replace("SpaceAfter=No", "_"),
          model.parseWords(List.of("Kissa", "istuu", ".")).toConllu());
    }
  }

  @Test
  void optionsLimitAndGuideTheAnalysis() throws IOException {
    Options options = Options.DEFAULT.withStages(Options.Stage.LEMMAS).withLexicon("Kissa\tkatti");
    try (Model model = Model.load("fi", options)) {
      Word word = words(model.parse("Kissa istuu.")).getFirst();
      assertEquals("katti", word.lemma());
      assertEquals(-1, word.head());
      assertNull(word.deprel());
      assertTrue(Float.isNaN(word.uposConfidence()));
    }
  }

  @Test
  void mappedBytesOutliveTheirOwners() throws IOException {
    Document document;
    try (FileChannel file = FileChannel.open(FINNISH);
        Model model = Model.load(file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()))) {
      document = model.parse(TEXT);
    }
    System.gc();
    assertEquals(command(TEXT), document.toConllu());
  }

  @Test
  void directBufferIsReadFromItsPosition() throws IOException {
    byte[] bytes = Files.readAllBytes(FINNISH);
    ByteBuffer buffer = ByteBuffer.allocateDirect(bytes.length + 9);
    try (Model model = Model.load(buffer.put(4, bytes).position(4).limit(4 + bytes.length))) {
      assertEquals(command(TEXT), model.parse(TEXT).toConllu());
    }
    buffer.clear().put(1, bytes).position(1).limit(1 + bytes.length);
    assertTrue(refusal(() -> Model.load(buffer)).contains("aligned"));
  }

  private static String refusal(Executable call) {
    return assertThrows(IllegalArgumentException.class, call).getMessage();
  }

  @Test
  void badInputThrows() throws IOException {
    byte[] damaged = Files.readAllBytes(FINNISH);
    damaged[damaged.length / 2] ^= 1;
    assertTrue(refusal(() -> Model.load(ByteBuffer.wrap(damaged))).contains("damaged"));
    assertTrue(
        refusal(() -> Model.load(ByteBuffer.allocateDirect(0))).contains("not an Oksa model"));
    assertThrows(FileNotFoundException.class, () -> Model.load("xx"));
    assertThrows(NullPointerException.class, () -> Model.load("fi", null));
    try (Model model = Model.load(FINNISH.toString())) {
      String loneSurrogate = "ab" + Character.MIN_HIGH_SURROGATE;
      assertTrue(refusal(() -> model.parse(loneSurrogate)).endsWith("index 2"));
      assertTrue(
          refusal(() -> model.parseWords(List.of("a", ""))).startsWith("sentence 1, word 2"));
      assertTrue(refusal(() -> model.parseWords(List.of())).contains("no words"));
      assertTrue(
          refusal(() -> model.parseGiven(List.of(List.of(new GivenWord("a").head(-1)))))
              .contains("head"));
      assertThrows(NullPointerException.class, () -> model.parse(null));
      assertEquals(command(TEXT), model.parse(TEXT).toConllu());
    }
  }

  @Test
  void closedHandlesThrow() throws IOException {
    Model model = Model.load("fi");
    Document document = model.parse(TEXT);
    final List<Sentence> sentences = document.sentences();
    for (int times = 0; times < 2; times++) {
      model.close();
      document.close();
    }
    assertThrows(IllegalStateException.class, () -> model.parse(TEXT));
    assertThrows(IllegalStateException.class, () -> model.parts("a"));
    assertThrows(IllegalStateException.class, document::toConllu);
    assertThrows(IllegalStateException.class, document::sentences);
    assertEquals("Kissa", sentences.getFirst().words().getFirst().form());
  }

  @Test
  void threadsShareOneModelUntilItIsClosedUnderThem() throws Exception {
    Model model = Model.load("fi");
    String expected = model.parse(TEXT).toConllu();
    CountDownLatch busy = new CountDownLatch(200);
    Runnable parseUntilClosed =
        () ->
            assertThrows(
                IllegalStateException.class,
                () -> {
                  while (true) {
                    busy.countDown();
                    assertEquals(expected, model.parse(TEXT).toConllu());
                  }
                });
    try (var pool = Executors.newFixedThreadPool(4)) {
      final var runs = IntStream.range(0, 4).mapToObj(_ -> pool.submit(parseUntilClosed)).toList();
      busy.await(1, TimeUnit.MINUTES);
      model.close();
      for (Future<?> run : runs) {
        run.get();
      }
    }
  }
}
