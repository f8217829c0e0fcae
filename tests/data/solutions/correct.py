class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if desiredTotal <= 0:
            return True
        if maxChoosableInteger * (maxChoosableInteger + 1) // 2 < desiredTotal:
            return False

        @lru_cache(None)
        def wins(used: int, need: int) -> bool:
            return any(
                pick >= need or not wins(used | 1 << pick, need - pick)
                for pick in range(1, maxChoosableInteger + 1)
                if not used >> pick & 1
            )

        return wins(0, desiredTotal)
