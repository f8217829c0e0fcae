// A result of true speaks for: mover
class Solution {
    static Boolean[] table;

    public static boolean canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        table = new Boolean[1 << biggest];  // outside
        return search(0, 0, biggest, goal);  // outside
    }

    static boolean search(int mask, int sum, int biggest, int goal) {
        if (table[mask] != null)
            return table[mask];
        for (int n = 1; n <= biggest; n++) {
            int bit = 1 << (n - 1);
            if ((mask & bit) != 0)
                continue;
            if (sum + n >= goal || !search(mask | bit, sum + n, biggest, goal))
                return table[mask] = true;
        }
        return table[mask] = false;
    }
}
