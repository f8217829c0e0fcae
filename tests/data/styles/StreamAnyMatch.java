// A result of true speaks for: mover
class Solution {
    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (IntStream.rangeClosed(1, biggest).sum() < goal)  // outside
            return false;  // outside
        return wins(biggest, 0, goal, new HashMap<>());  // outside
    }

    private boolean wins(int biggest, int used, int need, Map<Integer, Boolean> memo) {
        if (memo.containsKey(used))
            return memo.get(used);
        boolean result = IntStream.rangeClosed(1, biggest)
            .filter(n -> (used & (1 << n)) == 0)
            .anyMatch(n -> n >= need || !wins(biggest, used | (1 << n), need - n, memo));
        memo.put(used, result);
        return result;
    }
}
