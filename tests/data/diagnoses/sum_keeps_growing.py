class Solution:
    def canIWin(self, m, t):
        if m*(m+1)//2 < t: return False
        def f(used, total):
            for i in range(1,m+1):
                if i not in used:
                    total+=i
                    if total>=t or not f(used|{i},total): return True
            return False
        return f(set(),0)
