// Compiles a Java file and lists its solutions, given FILE FOLDER; run from its class file with
// FILE FOLDER CLASS METHOD [EARLIER LIMIT], it answers or records cases. See README.md.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.*;
import java.util.function.Predicate;
import java.util.regex.*;
import javax.tools.*;

public class CaniwinDriver {
    static final int START_AGAIN = 3;
    static final PrintStream channel =
        new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);

    static void say(Object... fields) {
        StringJoiner line = new StringJoiner("\t");
        for (Object field : fields) {
            String text = String.valueOf(field).replace('\t', ' ').replace('\n', ' ');
            line.add(text.substring(0, Math.min(text.length(), 300)));
        }
        channel.println(line);
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setOut(nowhere);
        // Without waiting for the solution's threads.
        if (arguments.length == 2)
            Runtime.getRuntime().halt(new Builder(arguments[0], arguments[1]).build());
        if (System.getenv("CANIWIN_PRINTS") == null)
            System.setErr(nowhere);
        System.setOut(System.err);
        List<int[]> cases = readCases();
        if (arguments.length == 4)
            Runtime.getRuntime().halt(answerCases(arguments[2], arguments[3], cases));
        int earlier = Integer.parseInt(arguments[4]);
        int limit = Integer.parseInt(arguments[5]);
        recordLast(arguments[2], arguments[3], cases.subList(0, earlier + 1), limit);
        for (int[] game : cases.subList(earlier + 1, cases.size()))
            recordLast(arguments[2], arguments[3], List.of(game), limit / 20);
        Runtime.getRuntime().halt(0);
    }

    static List<int[]> readCases() throws IOException {
        StreamTokenizer input = new StreamTokenizer(new StringReader(new String(System.in.readAllBytes())));
        List<int[]> cases = new ArrayList<>();
        for (input.nextToken(); input.nextToken() != StreamTokenizer.TT_EOF;) {
            int top = (int) input.nval;
            input.nextToken();
            cases.add(new int[] {top, (int) input.nval});
        }
        return cases;
    }

    /** A loader of its own gives the solution new static fields. */
    static void recordLast(String owner, String name, List<int[]> cases, int limit) throws IOException {
        Path folder = Path.of(System.getProperty("java.class.path"));
        URL[] path = {folder.resolve("recording").toUri().toURL(), folder.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            Class<?> solution = Class.forName(owner, true, loader);
            for (int[] game : cases.subList(0, cases.size() - 1))
                ask(solution, name, game);
            loader.loadClass("caniwin.CaniwinCall").getMethod("start", PrintStream.class, int.class).invoke(null, channel, limit);
            sayAnswer(ask(solution, name, cases.get(cases.size() - 1)));
        } catch (ReflectiveOperationException | LinkageError error) {
            report(error);
        }
        say("end");
    }

    /** False if the result is no answer. */
    static boolean sayAnswer(Object result) {
        String text = String.valueOf(result);
        boolean isAnswer = List.of("true", "1", "false", "0").contains(text) && !(result instanceof String);
        if (isAnswer)
            channel.println(text.equals("true") || text.equals("1") ? "1" : "0");
        else
            say(result == null ? "nothing" : "returned", text);
        return isAnswer;
    }

    static int answerCases(String owner, String name, List<int[]> cases) {
        int status = 0;
        for (int[] game : cases) {
            try {
                if (sayAnswer(ask(Class.forName(owner), name, game)))
                    continue;
            } catch (Throwable wrapped) {
                Throwable error = wrapped;
                while (error.getCause() != null)
                    error = error.getCause();
                if (error instanceof OutOfMemoryError) {
                    channel.println("memory");
                    return START_AGAIN;
                }
                report(error);
            }
            status = 1;
        }
        return status;
    }

    static Object ask(Class<?> owner, String name, int[] game) throws ReflectiveOperationException {
        for (Method method : owner.getDeclaredMethods())
            if (method.getName().equals(name) && method.getParameterCount() == 2
                && isNumber(method.getParameterTypes()[0].getSimpleName())
                && isNumber(method.getParameterTypes()[1].getSimpleName())) {
                method.setAccessible(true);
                return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : make(owner), game[0], game[1]);
            }
        throw new NoSuchMethodException(name);
    }

    static boolean isNumber(String type) {
        return List.of("int", "long", "Integer").contains(type);
    }

    static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(type.getEnclosingClass())) : constructor.newInstance();
    }

    static void report(Throwable error) {
        String place = "";
        for (StackTraceElement frame : error.getStackTrace())
            if (frame.getModuleName() == null && !frame.getClassName().equals("CaniwinDriver")) {
                place = String.valueOf(frame.getLineNumber());
                break;
            }
        say(error instanceof StackOverflowError ? "recursion" : "raised", error.getClass().getSimpleName(),
            place, error);
    }

    /** A source whose public class may have any name. */
    static class Source extends SimpleJavaFileObject {
        final String text;

        Source(String name, String text) {
            super(Path.of(name).toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override public CharSequence getCharContent(boolean lenient) { return text; }
        @Override public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
    }

    /** Every edit keeps each line's number. */
    static class Builder {
        static final String PRELUDE =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*;";
        static final String NAME = "(?i)(caniwin|maketonywin)";
        static final int MOST_ROUNDS = 6;
        static final int MOST_FILES = 2000;
        static final Pattern PACKAGE = Pattern.compile("(?m)^\\W*package\\s+([\\w.]+)\\s*;");

        final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        final String folder;
        /** Where the compiler finds the classes that the solution uses. */
        String sourcePath = "none";
        final StringBuilder text;
        DiagnosticCollector<JavaFileObject> diagnostics;
        CompilationUnitTree unit;
        SourcePositions positions;

        Builder(String path, String folder) throws IOException {
            this.folder = folder;
            text = new StringBuilder(Files.readString(Path.of(path)));
        }

        int build() throws IOException {
            if (!task(new Source("CaniwinDriver.java", Files.readString(Path.of("CaniwinDriver.java")))).call())
                return 1;
            say("ready");
            if (!parse() || unit.getTypeDecls().stream().anyMatch(this::isImplicitClass)) {
                // Methods that were pasted without their class.
                List<Diagnostic<? extends JavaFileObject>> first = errors();
                text.insert(endOfHeader(unit.getImports()), " class Solution {").append("\n}");
                if (!parse())
                    return refuse(first);
            }
            keepLastOfEachClass();
            sourcePath = sourcesAround();
            text.insert(endOfHeader(List.of()), PRELUDE);
            // Methods for other problems go last: if the solution needs one, its error is the one to show.
            List<Diagnostic<? extends JavaFileObject>> cause = null;
            for (int round = 1; parse() && !task(source()).call(); round++) {
                if (round < MOST_ROUNDS && dropWhereWrong(errors(), Builder::isMainOrTest))
                    continue;
                cause = cause == null ? errors() : cause;
                List<Diagnostic<? extends JavaFileObject>> unknown = errors();
                unknown.removeIf(each -> !each.getCode().matches(".*(cant.resolve|doesnt.exist).*"));
                if (round >= MOST_ROUNDS || !dropWhereWrong(unknown, Builder::isCalledByName))
                    return refuse(cause);
            }
            if (!errors().isEmpty())
                return refuse(errors());
            for (Tree type : unit.getTypeDecls())
                list(type, packagePrefix());
            Files.writeString(Path.of("Built.txt"), text);
            return 0;
        }

        /** Of several classes with one name, the last that has a solution stays, or else the last. */
        void keepLastOfEachClass() {
            Map<String, ClassTree> kept = new HashMap<>();
            for (Tree tree : unit.getTypeDecls()) {
                if (!(tree instanceof ClassTree))
                    continue;
                ClassTree later = (ClassTree) tree;
                String name = later.getSimpleName().toString();
                ClassTree earlier = kept.putIfAbsent(name, later);
                if (earlier == null)
                    continue;
                boolean replaces = hasSolution(later) || !hasSolution(earlier);
                ClassTree dropped = replaces ? earlier : later;
                kept.put(name, replaces ? later : earlier);
                list(dropped, packagePrefix());
                blank(dropped);
            }
        }

        static boolean hasSolution(ClassTree type) {
            return type.getMembers().stream()
                .anyMatch(each -> each instanceof MethodTree && startsAsTheName((MethodTree) each));
        }

        String packagePrefix() {
            return unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        }

        void blank(Tree tree) {
            int start = (int) positions.getStartPosition(unit, tree);
            int end = (int) positions.getEndPosition(unit, tree);
            text.replace(start, end, text.substring(start, end).replaceAll("[^\r\n]", " "));
        }

        /** The compiler wants each file under its package's folders, and no module that it is not part of. */
        String sourcesAround() throws IOException {
            String own = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
            Path home = Path.of(folder);
            if (own.isEmpty() && !Files.exists(home.resolve("module-info.java")))
                return folder;
            Path root = home;
            boolean isTree = own.isEmpty() || home.endsWith(own.replace('.', '/'));
            for (int up = own.isEmpty() || !isTree ? 0 : own.split("\\.").length; up > 0; up--)
                root = root.getParent();
            List<Path> copied = new ArrayList<>();
            Files.walkFileTree(root, Set.of(), isTree ? 12 : 1, new SimpleFileVisitor<Path>() {
                int seen;

                @Override public FileVisitResult visitFile(Path file, BasicFileAttributes about) {
                    if (about.isRegularFile() && file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
                        copied.add(file);
                    return ++seen < MOST_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
                }

                @Override public FileVisitResult visitFileFailed(Path file, IOException error) {
                    return FileVisitResult.CONTINUE;
                }
            });
            copied.removeIf(file -> !Files.isReadable(file));
            for (Path file : copied) {
                Matcher declared = PACKAGE.matcher(Files.readString(file, StandardCharsets.ISO_8859_1));
                String folders = declared.find() ? declared.group(1).replace('.', '/') : "";
                Path into = Files.createDirectories(Path.of("sources", folders));
                Files.copy(file, into.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
            return "sources";
        }

        Source source() { return new Source("Submission.java", text.toString()); }

        JavacTask task(Source source) {
            diagnostics = new DiagnosticCollector<>();
            List<String> options = List.of("-d", ".", "-proc:none", "-nowarn", "-Xmaxerrs", "1000", "-sourcepath", sourcePath);
            return (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(source));
        }

        boolean parse() throws IOException {
            JavacTask task = task(source());
            unit = task.parse().iterator().next();
            positions = Trees.instance(task).getSourcePositions();
            return errors().isEmpty();
        }

        List<Diagnostic<? extends JavaFileObject>> errors() {
            List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(diagnostics.getDiagnostics());
            errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
            return errors;
        }

        /** Java 25 makes a class up around loose methods, and then wants a main method in it. */
        boolean isImplicitClass(Tree type) {
            return type instanceof ClassTree && ((ClassTree) type).getSimpleName().contentEquals("Submission")
                && !Pattern.compile("(class|interface|enum|record)\\s+Submission\\b").matcher(text).find();
        }

        int endOfHeader(List<? extends Tree> imports) {
            Tree last = imports.isEmpty() ? unit.getPackage() : imports.get(imports.size() - 1);
            return last == null ? 0 : (int) Math.max(0, positions.getEndPosition(unit, last));
        }

        static boolean startsAsTheName(MethodTree method) {
            return method.getName().toString().replace("_", "").matches(NAME + ".*");
        }

        static boolean isMainOrTest(MethodTree method) {
            return method.getName().contentEquals("main")
                || method.getModifiers().getAnnotations().toString().matches(".*(Test|Before|After).*");
        }

        /** Whether the compiler will say so if the solution needs it. */
        static boolean isCalledByName(MethodTree method) {
            return !method.getName().toString().replace("_", "").matches(NAME)
                && method.getModifiers().getAnnotations().isEmpty()
                && !List.of("<init>", "equals", "hashCode", "toString").contains(method.getName().toString());
        }

        /** Blanks the imports and such methods that have errors: they need what only their author has. */
        boolean dropWhereWrong(List<Diagnostic<? extends JavaFileObject>> errors, Predicate<MethodTree> mayGo) {
            List<Tree> trimmings = new ArrayList<>(unit.getImports());
            new TreeScanner<Void, Void>() {
                @Override public Void visitMethod(MethodTree method, Void unused) {
                    if (mayGo.test(method))
                        trimmings.add(method);
                    return null;
                }
            }.scan(unit, null);
            boolean hasDropped = false;
            for (Tree trimming : trimmings) {
                long start = positions.getStartPosition(unit, trimming);
                long end = positions.getEndPosition(unit, trimming);
                if (errors.stream().noneMatch(each -> each.getPosition() >= start && each.getPosition() < end))
                    continue;
                hasDropped = true;
                blank(trimming);
            }
            return hasDropped;
        }

        int refuse(List<Diagnostic<? extends JavaFileObject>> errors) {
            List<Object> fields = new ArrayList<>(List.of("compiler"));
            for (Diagnostic<? extends JavaFileObject> error : errors.subList(0, Math.min(errors.size(), 4))) {
                String name = error.getSource() == null || error.getSource().getName().endsWith("Submission.java")
                    ? "" : new File(error.getSource().getName()).getName();
                fields.addAll(List.of(name, error.getLineNumber(), error.getMessage(Locale.ROOT).replaceAll("\\s+", " ")));
            }
            say(fields.toArray());
            return 1;
        }

        void list(Tree tree, String prefix) {
            if (!(tree instanceof ClassTree))
                return;
            String owner = prefix + ((ClassTree) tree).getSimpleName();
            for (Tree member : ((ClassTree) tree).getMembers()) {
                list(member, owner + "$");
                if (!(member instanceof MethodTree))
                    continue;
                MethodTree method = (MethodTree) member;
                if (startsAsTheName(method) && method.getBody() != null && method.getParameters().size() == 2
                    && method.getParameters().stream().allMatch(each -> isNumber(each.getType().toString())))
                    say("found", owner, method.getName(),
                        unit.getLineMap().getLineNumber(positions.getStartPosition(unit, method)));
            }
        }
    }
}
