class Solution {
public:
    bool canIWin(int m, int t) {
        if (t<=0) return true;
        if (m*(m+1)/2<t) return false;
        vector<int> dp(1<<m,-1);
        function<bool(int,int)> f = [&](int used,int left) -> bool {
            if (left<=0) return false;
            if (dp[used]!=-1) return dp[used];
            for (int i=0;i<m;i++)
                if (used & (1 << i) == 0 && !f(used|1<<i,left-i-1)) return dp[used]=1;
            return dp[used]=0;
        };
        return f(0,t);
    }
};
