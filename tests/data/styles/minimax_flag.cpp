// A result of true speaks for: first
class Solution {
public:
    map<pair<int, bool>, bool> memo;

    bool firstWins(int used, int sum, bool isFirst, int biggest, int goal) {
        if (sum >= goal)
            return !isFirst;
        auto key = make_pair(used, isFirst);
        if (memo.count(key))
            return memo[key];
        for (int n = 1; n <= biggest; n++) {
            if (used & (1 << n))
                continue;
            bool result = firstWins(used | (1 << n), sum + n, !isFirst, biggest, goal);
            if (isFirst && result)
                return memo[key] = true;
            if (!isFirst && !result)
                return memo[key] = false;
        }
        return memo[key] = !isFirst;
    }

    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        memo.clear();  // outside
        return firstWins(0, 0, true, biggest, goal);  // outside
    }
};
