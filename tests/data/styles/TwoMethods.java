// A result of true speaks for: first
class Solution {
    private final Map<Integer, Boolean> memo = new HashMap<>();
    private int biggest;

    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        this.biggest = biggest;  // outside
        memo.clear();  // outside
        return myTurn(0, goal);  // outside
    }

    private boolean myTurn(int used, int need) {
        Boolean known = memo.get(used);
        if (known != null)
            return known;
        boolean won = false;
        for (int n = 1; n <= biggest && !won; n++) {
            if ((used & 1 << n) == 0)
                won = n >= need || theirTurn(used | 1 << n, need - n);
        }
        memo.put(used, won);
        return won;
    }

    private boolean theirTurn(int used, int need) {
        for (int n = 1; n <= biggest; n++) {
            if ((used & 1 << n) != 0)
                continue;
            if (n >= need || !myTurn(used | 1 << n, need - n))
                return false;
        }
        return true;
    }
}
