// A result of true speaks for: last picker
class Solution {
    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        int[] memo = new int[1 << (biggest + 1)];  // outside
        for (int n = 1; n <= biggest; n++) {  // outside
            if (hasWon(1 << n, goal - n, biggest, memo))  // outside
                return true;  // outside
        }  // outside
        return false;  // outside
    }

    private boolean hasWon(int used, int need, int biggest, int[] memo) {
        if (need <= 0)
            return true;
        if (memo[used] != 0)
            return memo[used] == 1;
        for (int n = 1; n <= biggest; n++) {
            if ((used & (1 << n)) == 0 && hasWon(used | (1 << n), need - n, biggest, memo)) {
                memo[used] = 2;
                return false;
            }
        }
        memo[used] = 1;
        return true;
    }
}
