class Solution:
    def canIWin(self, m, t):
        if m*(m+1)//2 < t: return False
        used=[False]*(m+1)
        memo={}
        def f(left,last):
            if left in memo: return memo[left]
            used[last]=True
            r=any(not used[i] and (i>=left or not f(left-i,i)) for i in range(1,m+1))
            used[last]=False
            memo[left]=r
            return r
        return f(t,0)
