// A result of true speaks for: mover
bool wins(const set<int>& pool, int need, map<set<int>, bool>& memo) {
    if (*pool.rbegin() >= need)
        return true;
    if (auto found = memo.find(pool); found != memo.end())
        return found->second;
    bool result = any_of(pool.begin(), pool.end(), [&](int n) {
        set<int> rest = pool;
        rest.erase(n);
        return !wins(rest, need - n, memo);
    });
    memo.emplace(pool, result);
    return result;
}

bool canIWin(int biggest, int goal) {
    set<int> pool;  // outside
    for (int n = 1; n <= biggest; n++)  // outside
        pool.insert(n);  // outside
    if (accumulate(pool.begin(), pool.end(), 0) < goal)  // outside
        return false;  // outside
    map<set<int>, bool> memo;  // outside
    return goal <= 0 || wins(pool, goal, memo);  // outside
}
