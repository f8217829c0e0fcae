// A result of true speaks for: mover
class Solution {
    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        return wins(biggest, 0, goal, new HashMap<>());  // outside
    }

    private boolean wins(int biggest, int used, int need, Map<Integer, Boolean> memo) {
        if (need <= 0) {
            return false;
        }
        if (memo.containsKey(used)) {
            return memo.get(used);
        }
        for (int n = 1; n <= biggest; n++) {
            if ((used & (1 << n)) == 0 && !wins(biggest, used | (1 << n), need - n, memo)) {
                memo.put(used, true);
                return true;
            }
        }
        memo.put(used, false);
        return false;
    }
}
