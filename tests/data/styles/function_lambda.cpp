// A result of true speaks for: mover
class Solution {
public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        vector<char> table(1 << biggest, 0);  // outside
        function<bool(int, int)> wins = [&](int mask, int sum) -> bool {
            if (table[mask])
                return table[mask] == 'W';
            for (int n = 1; n <= biggest; n++) {
                if (mask >> (n - 1) & 1)
                    continue;
                if (sum + n >= goal || !wins(mask | 1 << (n - 1), sum + n)) {
                    table[mask] = 'W';
                    return true;
                }
            }
            table[mask] = 'L';
            return false;
        };
        return wins(0, 0);  // outside
    }
};
