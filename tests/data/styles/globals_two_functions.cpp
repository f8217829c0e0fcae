// A result of true speaks for: first
int highest;
vector<int> memo;

bool theirTurn(int used, int need);

bool myTurn(int used, int need) {
    if (need <= 0)
        return false;
    if (memo[used] != -1)
        return memo[used];
    for (int n = 1; n <= highest; n++) {
        if (!(used & 1 << n) && theirTurn(used | 1 << n, need - n))
            return memo[used] = 1;
    }
    return memo[used] = 0;
}

bool theirTurn(int used, int need) {
    if (need <= 0)
        return true;
    for (int n = 1; n <= highest; n++) {
        if (!(used & 1 << n) && !myTurn(used | 1 << n, need - n))
            return false;
    }
    return true;
}

bool canIWin(int biggest, int goal) {
    if (goal <= 0)  // outside
        return true;  // outside
    if (biggest * (biggest + 1) / 2 < goal)  // outside
        return false;  // outside
    highest = biggest;  // outside
    memo.assign(2 << biggest, -1);  // outside
    return myTurn(0, goal);  // outside
}
