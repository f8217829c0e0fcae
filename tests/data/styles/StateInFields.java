// A result of true speaks for: mover
class Solution {
    private int biggest;
    private int used;
    private int need;
    private byte[] known;

    public boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        this.biggest = biggest;  // outside
        used = 0;  // outside
        need = goal;  // outside
        known = new byte[2 << biggest];  // outside
        return wins();  // outside
    }

    private boolean wins() {
        if (known[used] != 0)
            return known[used] > 0;
        boolean good = false;
        for (int n = biggest; n >= 1 && !good; n--) {
            if ((used >> n & 1) == 1)
                continue;
            used ^= 1 << n;
            need -= n;
            good = need <= 0 || !wins();
            need += n;
            used ^= 1 << n;
        }
        known[used] = (byte) (good ? 1 : -1);
        return good;
    }
}
