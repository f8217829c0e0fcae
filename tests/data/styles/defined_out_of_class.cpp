// A result of true speaks for: mover
class Solution {
public:
    bool canIWin(int biggest, int goal);

private:
    bool wins(int used, int need);
    int highest = 0;
    unordered_set<int> lost;
};

bool Solution::canIWin(int biggest, int goal) {
    if (goal <= 0)  // outside
        return true;  // outside
    if (biggest * (biggest + 1) / 2 < goal)  // outside
        return false;  // outside
    highest = biggest;  // outside
    lost.clear();  // outside
    for (int n = 1; n <= biggest; n++) {  // outside
        if (!wins(1 << n, goal - n))  // outside
            return true;  // outside
    }  // outside
    return false;  // outside
}

bool Solution::wins(int used, int need) {
    if (need <= 0 || lost.count(used))
        return false;
    for (int n = 1; n <= highest; n++) {
        int bit = 1 << n;
        if ((used & bit) == 0 && !wins(used | bit, need - n))
            return true;
    }
    lost.insert(used);
    return false;
}
