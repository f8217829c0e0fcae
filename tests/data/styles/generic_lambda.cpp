// A result of true speaks for: last picker
class Solution {
public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        vector<optional<bool>> memo(2 << biggest);  // outside
        auto hasWon = [&](auto&& self, int used, int need) -> bool {
            if (need <= 0)
                return true;
            if (memo[used].has_value())
                return *memo[used];
            bool safe = true;
            for (int n = biggest; n >= 1 && safe; --n) {
                if ((used >> n & 1) == 0)
                    safe = !self(self, used | 1 << n, need - n);
            }
            memo[used] = safe;
            return safe;
        };
        for (int n = 1; n <= biggest; ++n) {  // outside
            if (hasWon(hasWon, 1 << n, goal - n))  // outside
                return true;  // outside
        }  // outside
        return false;  // outside
    }
};
