import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts one scenario's file:/// paths in a new folder of the real disk, where Spark's own local filesystem reads them. */
final class LocalDisk {
  private static final String LOCAL = "file://";

  private final String root;

  /** The folder is inside the working folder, which with-spark removes. */
  LocalDisk() throws IOException {
    root = Files.createTempDirectory(Path.of("").toAbsolutePath(), "disk").toString();
  }

  /** Writes the files, and returns the scenario with a read path that leads to them. */
  JsonNode store(JsonNode scenario) throws IOException {
    if (scenario.has("save")) throw new IllegalArgumentException("--disk only reads");
    for (JsonNode file : scenario.path("files")) {
      String uri = file.get("path").asText();
      Path path = Path.of(onDisk(uri));
      Files.createDirectories(uri.endsWith("/") ? path : path.getParent());
      if (!uri.endsWith("/")) Files.write(path, Oracle.bytesOf(file));
    }
    String[] paths = scenario.at("/read/path").asText().split(",");
    for (int index = 0; index < paths.length; index++) paths[index] = LOCAL + onDisk(paths[index]);
    ObjectNode moved = scenario.deepCopy();
    moved.remove("files");
    ((ObjectNode) moved.get("read")).put("path", String.join(",", paths));
    return moved;
  }

  /** A report with the paths that the scenario gave. */
  String withoutRoot(String report) {
    return report.replace(root, "");
  }

  private String onDisk(String uri) {
    String path = uri.startsWith(LOCAL) ? uri.substring(LOCAL.length()) : uri;
    if (!path.startsWith("/") || !Path.of(root + path).normalize().startsWith(root)) {
      throw new IllegalArgumentException("--disk takes only absolute local paths, not " + uri);
    }
    return root + path;
  }
}
