// Wrong on purpose: it never asks whether the total can be reached.
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        return desiredTotal <= 0 || wins(maxChoosableInteger, 0, desiredTotal);
    }

private:
    bool wins(int max, int used, int need) {
        if (memo.count(used))
            return memo[used];
        for (int pick = 1; pick <= max; ++pick)
            if (!(used >> pick & 1) && (pick >= need || !wins(max, used | 1 << pick, need - pick)))
                return memo[used] = true;
        return memo[used] = false;
    }

    unordered_map<int, bool> memo;
};
