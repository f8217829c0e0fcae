// A result of true speaks for: mover
class Solution {
    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        return canIWin("0".repeat(biggest), goal, new HashMap<>());  // outside
    }

    private boolean canIWin(String state, int need, HashMap<String, Boolean> memo) {
        if (memo.containsKey(state))
            return memo.get(state);
        boolean result = false;
        for (int n = 1; n <= state.length(); n++) {
            if (state.charAt(n - 1) == '1')
                continue;
            String after = state.substring(0, n - 1) + "1" + state.substring(n);
            if (n >= need || !canIWin(after, need - n, memo)) {
                result = true;
                break;
            }
        }
        memo.put(state, result);
        return result;
    }
}
