// A result of true speaks for: mover
class Solution {
    private final Map<BitSet, Boolean> memo = new HashMap<>();

    private class Position {
        final BitSet free;
        final int need;

        Position(BitSet free, int need) {
            this.free = free;
            this.need = need;
        }

        boolean wins() {
            if (need <= 0)
                return false;
            if (memo.containsKey(free))
                return memo.get(free);
            boolean result = false;
            for (int n = free.nextSetBit(0); n >= 0 && !result; n = free.nextSetBit(n + 1)) {
                BitSet rest = (BitSet) free.clone();
                rest.clear(n);
                result = !new Position(rest, need - n).wins();
            }
            memo.put(free, result);
            return result;
        }
    }

    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        memo.clear();  // outside
        BitSet all = new BitSet();  // outside
        all.set(1, biggest + 1);  // outside
        return new Position(all, goal).wins();  // outside
    }
}
