package oksa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The native command, which the binding is compared with. */
final class Command {
  static final Path ROOT = Path.of(System.getProperty("oksa.root"));

  private Command() {}

  /** The text must fit in a pipe. */
  static String run(String subcommand, String text, String... arguments) throws IOException {
    List<String> call = new ArrayList<>(List.of(ROOT.resolve("build/oksa").toString(), subcommand));
    call.addAll(List.of(arguments));
    Process process = new ProcessBuilder(call).start();
    try (var input = process.getOutputStream()) {
      input.write(text.getBytes(UTF_8));
    }
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}
