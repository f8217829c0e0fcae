// A result of true speaks for: mover
class Solution {
    private boolean[] taken;
    private Map<String, Boolean> memo;

    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        taken = new boolean[biggest + 1];  // outside
        memo = new HashMap<>();  // outside
        return wins(goal);  // outside
    }

    private boolean wins(int need) {
        if (need <= 0)
            return false;
        String key = Arrays.toString(taken);
        if (!memo.containsKey(key)) {
            for (int n = 1; n < taken.length; n++) {
                if (!taken[n]) {
                    taken[n] = true;
                    if (!wins(need - n)) {
                        memo.put(key, true);
                        taken[n] = false;
                        return true;
                    }
                    taken[n] = false;
                }
            }
            memo.put(key, false);
        }
        return memo.get(key);
    }
}
