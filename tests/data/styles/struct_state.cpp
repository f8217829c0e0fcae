// A result of true speaks for: mover
struct State {
    int left;
    int need;

    State after(int n) const {
        return {left & ~(1 << (n - 1)), need - n};
    }
};

class Solution {
public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        vector<signed char> memo(1 << biggest, -1);
        State start{(1 << biggest) - 1, goal};  // outside
        return wins(start, memo);  // outside
    }

    static bool wins(const State& state, vector<signed char>& memo) {
        if (state.need <= 0)
            return false;
        signed char& result = memo[state.left];
        if (result < 0) {
            result = 0;
            for (int bits = state.left; bits && !result; bits &= bits - 1) {
                int n = __builtin_ctz(bits) + 1;
                result = !wins(state.after(n), memo);
            }
        }
        return result == 1;
    }
};
