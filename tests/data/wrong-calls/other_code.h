#define LOOP(i) for (int i = 0; \
    i < 2; ++i)
constexpr int twice(int n) { return 2 * n; }
struct Pair { int a, b; Pair() : a{1}, b(2) {} bool operator<(const Pair& o) const { return a < o.a; } };
enum class Side { One, Two };
Pair* none() { return 0; }
unique_ptr<Pair> made() { auto p = make_unique<Pair>(); return p; }
pair<int, int> both() { return {1, 2}; }
void nothing(int) { if (true) for (;;) return; else do { LOOP(k) {} } while (false); }
template <class T = int> T same(T x) { /* return { */ return x + "}"[0] - '}'; }
