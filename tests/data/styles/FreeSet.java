// A result of true speaks for: mover
class Solution {
    public boolean canIWin(int biggest, int goal) {
        TreeSet<Integer> free = new TreeSet<>();  // outside
        int sum = 0;  // outside
        for (int n = 1; n <= biggest; n++) {  // outside
            free.add(n);  // outside
            sum += n;  // outside
        }  // outside
        if (sum < goal)  // outside
            return false;  // outside
        return goal <= 0 || wins(free, goal, new HashMap<>());  // outside
    }

    private boolean wins(TreeSet<Integer> free, int need, Map<Set<Integer>, Boolean> memo) {
        if (free.last() >= need)
            return true;
        if (memo.containsKey(free))
            return memo.get(free);
        for (int n : free) {
            TreeSet<Integer> rest = new TreeSet<>(free);
            rest.remove(n);
            if (!wins(rest, need - n, memo)) {
                memo.put(free, true);
                return true;
            }
        }
        memo.put(free, false);
        return false;
    }
}
