class Solution {
    int sum=0, M, T; bitset<21> used;
    bool f() {
        for (int i=1;i<=M;i++) if(!used[i]) {
            if (sum+i>=T) return true;
            used[i]=1; sum+=i;
            bool r=f();
            used[i]=0;
            if(!r) return true;
        }
        return false;
    }
public:
    bool canIWin(int m, int t) { M=m;T=t; return m*(m+1)/2>=t && f(); }
};
