// A result of true speaks for: mover
class Solution {
    map<int, bool> memo;

    int keyOf(const vector<bool>& taken) {
        int key = 0;
        for (bool flag : taken)
            key = key * 2 + flag;
        return key;
    }

    bool wins(vector<bool>& taken, int need) {
        int key = keyOf(taken);
        auto found = memo.find(key);
        if (found != memo.end())
            return found->second;
        for (int n = 1; n < (int)taken.size(); ++n) {
            if (taken[n])
                continue;
            taken[n] = true;
            bool good = n >= need || !wins(taken, need - n);
            taken[n] = false;
            if (good)
                return memo[key] = true;
        }
        return memo[key] = false;
    }

public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        memo.clear();  // outside
        vector<bool> taken(biggest + 1, false);  // outside
        return wins(taken, goal);  // outside
    }
};
