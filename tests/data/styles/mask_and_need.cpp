// A result of true speaks for: mover
class Solution {
public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        unordered_map<int, bool> memo;  // outside
        return wins(biggest, 0, goal, memo);  // outside
    }

private:
    bool wins(int biggest, int used, int need, unordered_map<int, bool>& memo) {
        if (need <= 0)
            return false;
        if (memo.count(used))
            return memo[used];
        for (int n = 1; n <= biggest; n++) {
            if (!(used & (1 << n)) && !wins(biggest, used | (1 << n), need - n, memo))
                return memo[used] = true;
        }
        return memo[used] = false;
    }
};
