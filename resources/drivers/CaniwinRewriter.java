// Rewrites the source that CaniwinDriver built, so that each method tells CaniwinCall what it does,
// and compiles both into the folder "recording". Every edit keeps each line's number.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

public class CaniwinRewriter extends TreeScanner<Void, Void> {
    final CompilationUnitTree unit;
    final SourcePositions positions;
    /** What goes before the character at each position. */
    final TreeMap<Long, String> insertions = new TreeMap<>();
    /** The method being rewritten. Null outside any. */
    MethodTree method;
    boolean namesItself;
    /** A lambda's return is not its method's. */
    int lambdaDepth;

    CaniwinRewriter(JavacTask parsing) throws IOException {
        unit = parsing.parse().iterator().next();
        positions = Trees.instance(parsing).getSourcePositions();
    }

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(Path.of("recording"));
        StringBuilder text = new StringBuilder(Files.readString(Path.of("Built.txt")));
        CaniwinRewriter rewriter = new CaniwinRewriter(task(source("Submission.java", text)));
        rewriter.scan(rewriter.unit, null);
        rewriter.insertions.descendingMap().forEach((position, words) -> text.insert(position.intValue(), words));
        JavaFileObject call = source("CaniwinCall.java", Files.readString(Path.of("CaniwinCall.java")));
        System.exit(task(source("Submission.java", text), call).call() ? 0 : 1);
    }

    static JavaFileObject source(String name, CharSequence text) {
        return new SimpleJavaFileObject(Path.of(name).toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient) { return text; }
            @Override public boolean isNameCompatible(String type, Kind kind) { return !type.endsWith("-info"); }
        };
    }

    static JavacTask task(JavaFileObject... sources) {
        List<String> options = List.of("-d", "recording", "-cp", ".", "-sourcepath", "none", "-proc:none", "-nowarn");
        return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, List.of(sources));
    }

    long lineOf(Tree tree) {
        return unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
    }

    /** Inner trees are wrapped first, so these go outside what is there. */
    void wrap(Tree tree, String opening, String closing) {
        insertions.merge(positions.getStartPosition(unit, tree), opening, (inner, outer) -> outer + inner);
        insertions.merge(positions.getEndPosition(unit, tree), closing, String::concat);
    }

    @Override public Void visitClass(ClassTree type, Void unused) {
        MethodTree outer = method;
        boolean outerNamesItself = namesItself;
        int outerDepth = lambdaDepth;
        method = null;
        lambdaDepth = 0;
        super.visitClass(type, null);
        method = outer;
        namesItself = outerNamesItself;
        lambdaDepth = outerDepth;
        return null;
    }

    @Override public Void visitMethod(MethodTree tree, Void unused) {
        if (tree.getBody() == null || tree.getReturnType() == null)
            return null;
        method = tree;
        namesItself = false;
        scan(tree.getBody(), null);
        method = null;
        StringJoiner names = new StringJoiner(",");
        for (VariableTree parameter : tree.getParameters())
            names.add(parameter.getName());
        boolean isStatic = tree.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.STATIC);
        String call = String.format(Locale.ROOT, "new caniwin.CaniwinCall(%d, %b, %s, \"%s\", new java.lang.Object[] {%s})",
            lineOf(tree), namesItself, isStatic ? "null" : "this", names, names);
        wrap(tree.getBody(), "{var $call = " + call + "; try ", " finally { $call.end(); }}");
        return null;
    }

    /** An overload with other parameters is another function. */
    @Override public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        namesItself |= method != null && call.getArguments().size() == method.getParameters().size()
            && method.getName().contentEquals(call.getMethodSelect().toString().replace("this.", ""));
        return super.visitMethodInvocation(call, null);
    }

    @Override public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        lambdaDepth++;
        super.visitLambdaExpression(lambda, null);
        lambdaDepth--;
        return null;
    }

    @Override public Void visitReturn(ReturnTree statement, Void unused) {
        super.visitReturn(statement, null);
        if (method != null && lambdaDepth == 0 && statement.getExpression() != null)
            wrap(statement.getExpression(), " $call.returns(" + lineOf(statement) + ", (" + method.getReturnType() + ") (", "))");
        return null;
    }

    @Override public Void scan(Tree tree, Void unused) {
        super.scan(tree, null);
        Tree body = tree instanceof ForLoopTree ? ((ForLoopTree) tree).getStatement()
            : tree instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) tree).getStatement()
            : tree instanceof WhileLoopTree ? ((WhileLoopTree) tree).getStatement()
            : tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getStatement() : null;
        if (method != null && body != null)
            wrap(body, "{$call.loops(); ", "}");
        return null;
    }
}
