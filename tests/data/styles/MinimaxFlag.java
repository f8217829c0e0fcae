// A result of true speaks for: first
class Solution {
    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        Boolean[][] memo = new Boolean[2][1 << biggest];  // outside
        return firstWins(biggest, 0, goal, true, memo);  // outside
    }

    private boolean firstWins(int biggest, int used, int need, boolean isFirst, Boolean[][] memo) {
        if (need <= 0)
            return !isFirst;
        int turn = isFirst ? 0 : 1;
        if (memo[turn][used] != null)
            return memo[turn][used];
        boolean best = !isFirst;
        for (int n = 1; n <= biggest; n++) {
            int bit = 1 << (n - 1);
            if ((used & bit) == 0) {
                boolean result = firstWins(biggest, used | bit, need - n, !isFirst, memo);
                if (isFirst)
                    best = best || result;
                else
                    best = best && result;
            }
        }
        memo[turn][used] = best;
        return best;
    }
}
