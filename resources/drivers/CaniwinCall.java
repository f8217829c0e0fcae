// What a Java solution calls once CaniwinRewriter has been over it. It has a package so that a
// solution in any package can name it.
package caniwin;

import java.io.PrintStream;
import java.lang.reflect.*;
import java.util.*;

public class CaniwinCall {
    static final int MOST_ITEMS = 64;
    static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    /** Null until recording starts. */
    static PrintStream channel;
    static int callsLeft;

    final StringJoiner line = new StringJoiner("\t");
    String returned = "";
    boolean hasLooped;

    public static void start(PrintStream output, int limit) {
        channel = output;
        callsLeft = limit;
    }

    public CaniwinCall(int definedAt, boolean namesItself, Object self, String parameters, Object[] arguments) {
        if (channel == null)
            return;
        if (--callsLeft < 0) {
            channel.println("limit");
            throw new Error();
        }
        StackWalker.StackFrame[] frames = STACK.walk(all -> all.filter(each -> "Submission.java".equals(each.getFileName()))
            .limit(2).toArray(StackWalker.StackFrame[]::new));
        line.add("call").add(frames[0].getMethodName()).add(String.valueOf(definedAt)).add(namesItself ? "1" : "0")
            .add(frames.length > 1 ? String.valueOf(frames[1].getLineNumber()) : "").add(parameters);
        for (int at = 0; at < arguments.length; at++)
            addVariable(parameters.split(",")[at], arguments[at]);
        addFields("", frames[0].getDeclaringClass(), self);
        channel.println(line);
    }

    public void loops() {
        hasLooped = true;
    }

    public <T> T returns(int at, T result) {
        Long number = numberIn(result);
        returned = String.join("\t", "", number == null ? "?" : result instanceof Enum ? ((Enum<?>) result).name() : "" + result,
            number == null ? "" : number.toString(), String.valueOf(at), hasLooped ? "1" : "0");
        return result;
    }

    public void end() {
        if (channel != null)
            channel.println("return" + returned);
    }

    /** Those of an inner class include its outer object, and the variables that it captured. */
    void addFields(String prefix, Class<?> type, Object owner) {
        for (Field field : type.getDeclaredFields()) {
            if (owner == null && !Modifier.isStatic(field.getModifiers()))
                continue;
            try {
                field.setAccessible(true);
                Object value = field.get(owner);
                if (!field.getName().startsWith("this$"))
                    addVariable(prefix + field.getName().replace("val$", ""), value);
                else if (value != null && prefix.isEmpty())
                    addFields("", value.getClass(), value);
            } catch (IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
    }

    /** It runs none of the solution's code. */
    void addVariable(String name, Object value) {
        Long number = numberIn(value);
        if (number != null)
            line.add(name).add(number.toString());
        else if (value != null && (value.getClass().getClassLoader() == null || value.getClass().isArray()))
            addItems(name, arrayOf(value));
        else if (value != null && !name.contains("."))
            addFields(name + ".", value.getClass(), value);
    }

    void addItems(String name, Object array) {
        if (!array.getClass().isArray() || Array.getLength(array) > MOST_ITEMS)
            return;
        StringJoiner items = new StringJoiner(",", "[", "");
        for (int at = 0; at < Array.getLength(array); at++) {
            Long number = Array.get(array, at) == null ? Long.valueOf(0) : numberIn(Array.get(array, at));
            if (number == null || Math.abs(number) >= 1000)
                return;
            items.add(number.toString());
        }
        line.add(name).add(items.toString());
    }

    /** The value itself if it is no small collection. */
    static Object arrayOf(Object value) {
        Object items = value instanceof Map ? ((Map<?, ?>) value).values() : value;
        if (items instanceof Collection && ((Collection<?>) items).size() <= MOST_ITEMS)
            return ((Collection<?>) items).toArray();
        if (value instanceof BitSet)
            return ((BitSet) value).stream().toArray();
        return value instanceof CharSequence ? value.toString().toCharArray() : value;
    }

    static Long numberIn(Object value) {
        if (value instanceof Boolean)
            return (Boolean) value ? 1L : 0L;
        if (value instanceof Character)
            return (long) (Character.isDigit((char) value) ? (char) value - '0' : (char) value);
        if (value instanceof Enum)
            return (long) ((Enum<?>) value).ordinal();
        boolean isWhole = value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
        return isWhole ? Long.valueOf(((Number) value).longValue()) : null;
    }
}
