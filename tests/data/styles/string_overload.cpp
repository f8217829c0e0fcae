// A result of true speaks for: mover
class Solution {
public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        unordered_map<string, bool> memo;  // outside
        return canIWin(string(biggest, '0'), goal, memo);  // outside
    }

    bool canIWin(string state, int need, unordered_map<string, bool>& memo) {
        if (memo.count(state) > 0)
            return memo.at(state);
        for (int i = 0; i < (int)state.size(); i++) {
            if (state[i] == '0') {
                int n = i + 1;
                string after = state;
                after[i] = '1';
                if (n >= need || !canIWin(after, need - n, memo)) {
                    memo[state] = true;
                    return true;
                }
            }
        }
        memo[state] = false;
        return false;
    }
};
