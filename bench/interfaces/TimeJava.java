package bench.interfaces;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import oksa.Document;
import oksa.Model;

/** Prints the seconds that the binding takes: document|sentences conllu|words MODEL TEXT. */
class TimeJava {
  private static final double WARMING_SECONDS = 1;

  double time(String modelFile, String[] pieces, boolean asConllu) throws IOException {
    try (Model model = Model.load(modelFile)) {
      long start = System.nanoTime();
      long size = 0;
      for (String piece : pieces) {
        try (Document document = model.parse(piece)) {
          size += asConllu ? document.toConllu().length() : document.sentences().size();
        }
      }
      if (size == 0) {
        throw new IllegalStateException("there was no output");
      }
      return (System.nanoTime() - start) / 1e9;
    }
  }

  void main(String[] arguments) throws IOException {
    String text = Files.readString(Path.of(arguments[3])).strip();
    String[] pieces = arguments[0].equals("sentences") ? text.split("\n") : new String[] {text};
    boolean asConllu = arguments[1].equals("conllu");
    // The first runs have the JVM compile the classes. Each has a new parser, which knows no word.
    for (double spent = 0; spent < WARMING_SECONDS; ) {
      spent += time(arguments[2], pieces, asConllu);
    }
    IO.println(time(arguments[2], pieces, asConllu));
  }
}
