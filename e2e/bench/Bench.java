import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;

/**
 * Times real Spark on local[2] over local files. It reads a call and its paths on each line, and
 * prints the milliseconds and the result.
 */
public final class Bench {
  private static final String SCHEMA = "id LONG, city STRING, note STRING, price DOUBLE, paid BOOLEAN";

  public static void main(String[] args) throws Exception {
    SparkConf conf =
        new SparkConf()
            .setMaster("local[2]")
            .setAppName("bench")
            .set("spark.ui.enabled", "false")
            .set("spark.driver.host", "127.0.0.1");
    SparkContext context = new SparkContext(conf);
    context.setLogLevel("OFF");
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = in.readLine()) != null; ) {
      String[] words = line.split("\t");
      long start = System.nanoTime();
      long result = run(context, words);
      double ms = (System.nanoTime() - start) / 1e6;
      if (words[0].equals("cold")) ms = ManagementFactory.getRuntimeMXBean().getUptime();
      System.out.println(ms + " " + result);
    }
    System.exit(0);
  }

  private static long run(SparkContext context, String[] words) {
    String path = words[1];
    switch (words[0]) {
      case "cold", "plan":
        return context.textFile(path, 2).getNumPartitions();
      case "count":
        return context.textFile(path, 2).count();
      case "save":
        context.textFile(path, 2).saveAsTextFile(words[2]);
        return 0;
      case "make-parquet":
        makeParquet(path);
        return 0;
      default:
        DataFrameReader reader = SparkSession.builder().getOrCreate().read().format(words[0]);
        if (words[0].equals("csv") || words[0].equals("json")) reader.schema(SCHEMA);
        return reader.load(path).count();
    }
  }

  /** One file of 20 columns and 4 row groups. */
  private static void makeParquet(String path) {
    String[] columns =
        IntStream.range(0, 20)
            .mapToObj(n -> (n % 2 == 0 ? "id * " + n : "concat('v', id % " + n + ")") + " AS c" + n)
            .toArray(String[]::new);
    SparkSession.builder()
        .getOrCreate()
        .range(0, 4000, 1, 1)
        .selectExpr(columns)
        .write()
        .option("parquet.block.row.count.limit", 1000)
        .parquet(path);
  }
}
