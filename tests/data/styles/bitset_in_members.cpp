// A result of true speaks for: mover
class Solution {
    bitset<32> taken;
    int need = 0;
    int highest = 0;
    unordered_map<unsigned long, bool> memo;

    bool wins() {
        unsigned long key = taken.to_ulong();
        if (memo.find(key) != memo.end())
            return memo[key];
        bool good = false;
        for (int n = highest; n > 0 && !good; n--) {
            if (taken.test(n))
                continue;
            taken.set(n);
            need -= n;
            good = need <= 0 || !wins();
            need += n;
            taken.reset(n);
        }
        memo[key] = good;
        return good;
    }

public:
    bool canIWin(int biggest, int goal) {
        if (goal <= 0)  // outside
            return true;  // outside
        if (biggest * (biggest + 1) / 2 < goal)  // outside
            return false;  // outside
        highest = biggest;  // outside
        need = goal;  // outside
        memo.clear();  // outside
        return wins();  // outside
    }
};
