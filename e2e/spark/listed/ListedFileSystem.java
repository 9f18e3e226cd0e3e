import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** The oracle's filesystem for a job of its own. files.txt gives a size and a URI on each line. */
public class ListedFileSystem extends MemoryFileSystem {
  static {
    try {
      for (String line : Files.readAllLines(Paths.get("files.txt"))) {
        String[] fields = line.split(" ", 2);
        put(new Path(fields[1]), new Entry(Long.parseLong(fields[0]), null, 0, List.of()));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
