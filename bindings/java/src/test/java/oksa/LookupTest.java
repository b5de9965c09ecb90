package oksa;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LookupTest {
  private static final String FILE = Command.ROOT + "/tests/fixtures/version-1.oksa";
  private static final String[] PIECES = {"pää", "kaupunki", "Rauta", "tie", "ssa", "-", "🐈"};

  @AutoClose private final Model ranker = Model.load(FILE);
  @AutoClose private final Model model = Model.load("fi");
  private final Random random = new Random(1);
  private final List<String> words = Stream.generate(this::randomWord).limit(200).toList();

  LookupTest() throws IOException {}

  private String randomWord() {
    int size = random.nextInt(1, 5);
    return random.ints(size, 0, PIECES.length).mapToObj(i -> PIECES[i]).collect(joining());
  }

  private void assertLines(Function<String, String> line, String subcommand, String option)
      throws IOException {
    String output = Command.run(subcommand, String.join("\n", words), "-m", FILE, option);
    assertEquals(output.lines().toList(), words.stream().map(line).toList());
  }

  private static String columns(Compound compound) {
    var lemmas = compound.parts().stream().map(Part::lemma);
    return compound.lemma() + "\t" + lemmas.collect(joining("\t"));
  }

  @Test
  void agreesWithTheCommand() throws IOException {
    assertLines(word -> String.join(" ", ranker.segment(word)), "segment", "--output=plain");
    assertLines(word -> word + "\t" + String.join("\t", ranker.lemmas(word)), "lemmas", "--top=3");
    assertLines(word -> word + "\t" + columns(ranker.parts(word)), "lemmas", "--parts");
  }

  @Test
  void spansIndexTheWord() {
    for (String word : words) {
      for (Part part : model.parts(word).parts()) {
        assertEquals(part.form(), word.substring(part.start(), part.end()));
      }
    }
  }

  @Test
  void parsedWordIsSplitByItsOwnLemma() {
    var given = List.of(new GivenWord("🐈"), new GivenWord("pääkaupungissa").lemma("pää#kaupunki"));
    Word word = model.parseGiven(List.of(given)).sentences().getFirst().words().getLast();
    var parts = List.of(new Part("pää", "pää", 3, 6), new Part("kaupungissa", "kaupunki", 6, 17));
    assertEquals(new Compound("pääkaupunki", parts), model.parts(word));
  }

  @Test
  void emptyWordHasNothing() {
    assertEquals(List.of(), model.segment(""));
    assertEquals(List.of(), ranker.lemmas(""));
    assertEquals(new Compound("", List.of()), model.parts(""));
  }

  @Test
  void badInputThrows() throws IOException {
    String loneSurrogate = "a" + Character.MIN_LOW_SURROGATE;
    assertThrows(IllegalArgumentException.class, () -> model.segment(loneSurrogate));
    assertThrows(IllegalArgumentException.class, () -> model.parts(loneSurrogate));
    assertThrows(NullPointerException.class, () -> model.lemmas(null));
    assertThrows(IllegalArgumentException.class, () -> model.lemmas("a", -1));
    assertThrows(IllegalArgumentException.class, () -> model.lemmas("a", 9));
    try (Model nano = Model.load("fi-nano")) {
      var refusal = assertThrows(IllegalArgumentException.class, () -> nano.lemmas("a"));
      assertTrue(refusal.getMessage().contains("no table for the lemmas"));
    }
  }
}
