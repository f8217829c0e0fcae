<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Algorithms</name>
    <message>
        <source>over %1</source>
        <comment>more than a number</comment>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Calls in all: %1, against %2 with a memo</source>
        <translation>调用总数：%1；有备忘录时为 %2</translation>
    </message>
    <message>
        <source>Calls in all: %1, against %2 with plain recursion</source>
        <translation>调用总数：%1；朴素递归为 %2</translation>
    </message>
    <message>
        <source>Masks and reads in all: %1, against %2 calls of plain recursion</source>
        <translation>掩码与读取总数：%1；朴素递归需调用 %2 次</translation>
    </message>
    <message>
        <source>a hidden result</source>
        <comment>what a call returns</comment>
        <translation>隐藏的结果</translation>
    </message>
    <message>
        <source>true (the first player is to pick, and wins)</source>
        <translation>true（轮到先手，先手胜）</translation>
    </message>
    <message>
        <source>true (the second player is to pick, and wins)</source>
        <translation>true（轮到后手，后手胜）</translation>
    </message>
    <message>
        <source>false (the first player is to pick and loses, so the second player wins)</source>
        <translation>false（轮到先手，先手必败，即后手胜）</translation>
    </message>
    <message>
        <source>false (the second player is to pick and loses, so the first player wins)</source>
        <translation>false（轮到后手，后手必败，即先手胜）</translation>
    </message>
    <message>
        <source>Call %4: mask %1, used %2, so the total is already reached.</source>
        <translation>调用 %4：掩码 %1，已用 %2，已经达到目标值。</translation>
    </message>
    <message>
        <source>Call %4: mask %1, used %2, %3 needed, the first player to pick.</source>
        <translation>调用 %4：掩码 %1，已用 %2，还差 %3，轮到先手。</translation>
    </message>
    <message>
        <source>Call %4: mask %1, used %2, %3 needed, the second player to pick.</source>
        <translation>调用 %4：掩码 %1，已用 %2，还差 %3，轮到后手。</translation>
    </message>
    <message>
        <source>Mask %1: used %2, so the total is already reached.</source>
        <translation>掩码 %1：已用 %2，已经达到目标值。</translation>
    </message>
    <message>
        <source>Mask %1: used %2, %3 needed, the first player to pick.</source>
        <translation>掩码 %1：已用 %2，还差 %3，轮到先手。</translation>
    </message>
    <message>
        <source>Mask %1: used %2, %3 needed, the second player to pick.</source>
        <translation>掩码 %1：已用 %2，还差 %3，轮到后手。</translation>
    </message>
    <message>
        <source>First check: is the total, %1, 0 or less?</source>
        <translation>第一项检查：目标值 %1 是否小于等于 0？</translation>
    </message>
    <message>
        <source>The total, %1, is reached before any pick.</source>
        <translation>还没有选数就已达到目标值 %1。</translation>
    </message>
    <message>
        <source>The total, %1, is more than 0.</source>
        <translation>目标值 %1 大于 0。</translation>
    </message>
    <message>
        <source>Second check: do the numbers sum to at least %1?</source>
        <translation>第二项检查：所有数的总和是否至少为 %1？</translation>
    </message>
    <message>
        <source>The numbers sum to %1, so the total is out of reach.</source>
        <translation>所有数的总和是 %1，达不到目标值。</translation>
    </message>
    <message>
        <source>The numbers sum to %1, so the total is within reach.</source>
        <translation>所有数的总和是 %1，可以达到目标值。</translation>
    </message>
    <message>
        <source>The run is over, and its answer is hidden.</source>
        <translation>运行结束，答案已隐藏。</translation>
    </message>
    <message>
        <source>The answer is true: the first player wins.</source>
        <translation>答案是 true：先手胜。</translation>
    </message>
    <message>
        <source>The answer is false: the second player wins.</source>
        <translation>答案是 false：后手胜。</translation>
    </message>
    <message>
        <source>The answer is false: nobody can reach the total.</source>
        <translation>答案是 false：谁都达不到目标值。</translation>
    </message>
    <message>
        <source>true, so %1 loses for the first player</source>
        <translation>true，所以先手选 %1 会输</translation>
    </message>
    <message>
        <source>true, so %1 loses for the second player</source>
        <translation>true，所以后手选 %1 会输</translation>
    </message>
    <message>
        <source>false, so %1 wins for the first player</source>
        <translation>false，所以先手选 %1 能赢</translation>
    </message>
    <message>
        <source>false, so %1 wins for the second player</source>
        <translation>false，所以后手选 %1 能赢</translation>
    </message>
    <message>
        <source>The entry %2 is %1.</source>
        <comment>%1 is a result, %2 a set</comment>
        <translation>条目 %2 的值是 %1。</translation>
    </message>
    <message>
        <source>The call stores and returns %1.</source>
        <translation>这次调用存入并返回 %1。</translation>
    </message>
    <message>
        <source>The call returns %1.</source>
        <translation>这次调用返回 %1。</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>游戏到此结束。</translation>
    </message>
    <message>
        <source>The entry %1 is filled.</source>
        <translation>条目 %1 已填好。</translation>
    </message>
    <message>
        <source>false</source>
        <comment>what a call returns</comment>
        <translation>false</translation>
    </message>
    <message>
        <source>One winning pick is enough.</source>
        <translation>有一种必胜选法就够了。</translation>
    </message>
    <message>
        <source>Every pick loses.</source>
        <translation>怎么选都会输。</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Hash memo</source>
        <comment>recursion with a memo in a hash table</comment>
        <translation>哈希备忘录</translation>
    </message>
    <message>
        <source>Array memo</source>
        <comment>recursion with a memo in an array</comment>
        <translation>数组备忘录</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>the fast solver</comment>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Memo hit: call %1 already stored %2 for %3.</source>
        <comment>%2 is a result, %3 a set</comment>
        <translation>命中备忘录：调用 %1 已为 %3 存入 %2。</translation>
    </message>
    <message>
        <source>The loop compares %1 with the %2 needed.</source>
        <translation>循环比较 %1 与还差的 %2。</translation>
    </message>
    <message>
        <source>Picking %1 covers the %2 needed, so the first player wins at once.</source>
        <translation>选 %1 就能补足还差的 %2，先手立即获胜。</translation>
    </message>
    <message>
        <source>Picking %1 covers the %2 needed, so the second player wins at once.</source>
        <translation>选 %1 就能补足还差的 %2，后手立即获胜。</translation>
    </message>
    <message>
        <source>First player tries %1, which leaves %2 needed.</source>
        <translation>先手试选 %1，之后还差 %2。</translation>
    </message>
    <message>
        <source>Second player tries %1, which leaves %2 needed.</source>
        <translation>后手试选 %1，之后还差 %2。</translation>
    </message>
    <message>
        <source>Back in call %1: the call after %2 returned %3.</source>
        <comment>%2 is a pick, %3 a result</comment>
        <translation>回到调用 %1：选 %2 之后的调用返回了 %3。</translation>
    </message>
    <message>
        <source>For %1 it reads the entry %2 and finds %3.</source>
        <comment>%1 is a pick, %2 a set, %3 a result</comment>
        <translation>对于 %1，读取条目 %2，得到 %3。</translation>
    </message>
    <message>
        <source>Reached by picking %1.</source>
        <translation>选 %1 后到达这里。</translation>
    </message>
    <message>
        <source>Returned %1.</source>
        <comment>%1 is a result</comment>
        <translation>返回了 %1。</translation>
    </message>
    <message>
        <source>Holds %1.</source>
        <comment>%1 is a result</comment>
        <translation>存有 %1。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message numerus="yes">
        <source>%n masks</source>
        <comment>%n mask</comment>
        <translation>
            <numerusform>%n 个掩码</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reads</source>
        <comment>%n read</comment>
        <translation>
            <numerusform>%n 次读取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls</source>
        <comment>%n call</comment>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n memo hits</source>
        <comment>%n memo hit</comment>
        <translation>
            <numerusform>%n 次命中</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <comment>%n entry</comment>
        <translation>
            <numerusform>%n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>The memo is empty</source>
        <translation>备忘录是空的</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no number is used</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>The stack is empty</source>
        <translation>栈是空的</translation>
    </message>
    <message>
        <source>No mask</source>
        <translation>没有掩码</translation>
    </message>
    <message>
        <source>mask</source>
        <comment>a narrow column</comment>
        <translation>掩码</translation>
    </message>
    <message>
        <source>used</source>
        <comment>a narrow column: the used numbers</comment>
        <translation>已用</translation>
    </message>
    <message>
        <source>need</source>
        <comment>a narrow column: what is still needed</comment>
        <translation>还差</translation>
    </message>
    <message>
        <source>⋮ %1 more</source>
        <comment>rows that are left out</comment>
        <translation>⋮ 另有 %1 行</translation>
    </message>
    <message>
        <source>No call is needed</source>
        <translation>不需要调用</translation>
    </message>
    <message>
        <source>No call yet</source>
        <translation>还没有调用</translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation>在栈上</translation>
    </message>
    <message>
        <source>Memo hit</source>
        <translation>命中备忘录</translation>
    </message>
    <message>
        <source>Memo hit, pointing to the call that stored it</source>
        <translation>命中备忘录，指向存入它的调用</translation>
    </message>
    <message>
        <source>T</source>
        <comment>true, in one letter</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>F</source>
        <comment>false, in one letter</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>T, F: true or false for the player to pick</source>
        <translation>T、F：对轮到的一方而言为 true 或 false</translation>
    </message>
    <message>
        <source>Entries %1 to %2 of %3</source>
        <translation>第 %1 至 %2 条，共 %3 条</translation>
    </message>
    <message>
        <source>Masks that start %1</source>
        <translation>以 %1 开头的掩码</translation>
    </message>
    <message>
        <source>This step&apos;s mask</source>
        <translation>这一步的掩码</translation>
    </message>
    <message>
        <source>Read for it</source>
        <comment>entries read for this step&apos;s mask</comment>
        <translation>为它读取的条目</translation>
    </message>
    <message>
        <source>The last digit of a mask is the number 1</source>
        <translation>掩码的最后一位代表数字 1</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>备忘录</translation>
    </message>
    <message>
        <source>%1, where the run is cut short</source>
        <comment>%1 is “Step 3 of 9”</comment>
        <translation>%1，运行在此截断</translation>
    </message>
    <message>
        <source>bottom-up makes no calls, so it has no call tree</source>
        <translation>自底向上不做调用，所以没有调用树</translation>
    </message>
    <message>
        <source>Calls on max %1 with total %2</source>
        <translation>最大数 %1、目标值 %2 的调用</translation>
    </message>
    <message>
        <source>recursion remembers nothing, so it has no memo table</source>
        <translation>递归什么都不记，所以没有备忘录</translation>
    </message>
    <message>
        <source>Memo on max %1 with total %2</source>
        <translation>最大数 %1、目标值 %2 的备忘录</translation>
    </message>
    <message>
        <source>Table on max %1 with total %2</source>
        <translation>最大数 %1、目标值 %2 的表</translation>
    </message>
    <message>
        <source>Run on max %1 with total %2</source>
        <translation>最大数 %1、目标值 %2 的运行过程</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>an algorithm and its work</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an algorithm and its work</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Plain recursion</source>
        <translation>朴素递归</translation>
    </message>
    <message>
        <source>With a memo</source>
        <translation>记忆化搜索</translation>
    </message>
    <message>
        <source>A table, bottom-up</source>
        <translation>自底向上填表</translation>
    </message>
    <message numerus="yes">
        <source>%n masks and reads</source>
        <comment>%n mask or read</comment>
        <translation>
            <numerusform>掩码与读取共 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>over %n masks and reads</source>
        <comment>over %n mask or read</comment>
        <translation>
            <numerusform>掩码与读取超过 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>over %n calls</source>
        <comment>over %n call</comment>
        <translation>
            <numerusform>超过 %n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Press play, or step forward.</source>
        <translation>点击播放，或前进一步。</translation>
    </message>
    <message numerus="yes">
        <source>Cut short at %n steps</source>
        <comment>Cut short at %n step</comment>
        <translation>
            <numerusform>在第 %n 步截断</numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a place in a trace</comment>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Next memo hit</source>
        <translation>下一次命中备忘录</translation>
    </message>
    <message>
        <source>%1/s</source>
        <comment>steps a second</comment>
        <translation>%1 步/秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a trace</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>第一步 (Home)</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步 (←)</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停 (空格)</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步 (→)</translation>
    </message>
    <message>
        <source>Step over (O)</source>
        <translation>单步跳过 (O)</translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation>下次命中</translation>
    </message>
    <message>
        <source>Go to the next memo hit (N)</source>
        <translation>转到下一次命中备忘录 (N)</translation>
    </message>
    <message>
        <source>Speed, in steps a second</source>
        <translation>速度，每秒步数</translation>
    </message>
    <message>
        <source>The work of two algorithms on this game</source>
        <translation>两种算法在这一局上的工作量</translation>
    </message>
    <message>
        <source>+n: so many calls are not drawn</source>
        <translation>+n：有 n 次调用未画出</translation>
    </message>
    <message>
        <source>Memo hit: the call after %1 already stored %2 for %3.</source>
        <comment>%1 is picks, %2 a result, %3 a set</comment>
        <translation>命中备忘录：选了 %1 之后的那次调用已为 %3 存入 %2。</translation>
    </message>
    <message>
        <source>The call after %2 returned %3.</source>
        <comment>%2 is a pick, %3 a result</comment>
        <translation>选 %2 之后的调用返回了 %3。</translation>
    </message>
    <message>
        <source>Memo hit: stored by the call after %1.</source>
        <translation>命中备忘录：由选了 %1 之后的那次调用存入。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1, after %2</source>
        <comment>a game, and a list of picks</comment>
        <translation>%1，已选 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n picks</source>
        <comment>%1, after %n pick</comment>
        <translation>
            <numerusform>%1，已选 %n 手</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a board with the sum at %2.</source>
        <comment>%1 names a game</comment>
        <translation>%1：棋盘，累计和为 %2。</translation>
    </message>
    <message>
        <source>First player may pick %1.</source>
        <translation>先手可以选 %1。</translation>
    </message>
    <message>
        <source>Second player may pick %1.</source>
        <translation>后手可以选 %1。</translation>
    </message>
    <message>
        <source>For the picker: %1.</source>
        <translation>对轮到的一方：%1。</translation>
    </message>
    <message>
        <source>A tile says how picking it ends for the picker, in picks by both players</source>
        <translation>数字牌上是选它的一方的结局，手数按双方合计</translation>
    </message>
    <message>
        <source>Who wins this one?</source>
        <translation>这一局谁赢？</translation>
    </message>
    <message>
        <source>First player to pick</source>
        <translation>轮到先手</translation>
    </message>
    <message>
        <source>Second player to pick</source>
        <translation>轮到后手</translation>
    </message>
    <message>
        <source>Sum %1</source>
        <translation>累计和 %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>copies of a number</comment>
        <translation>剩 %1 份</translation>
    </message>
    <message>
        <source>hint</source>
        <comment>on a tile</comment>
        <translation>提示</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>on a tile</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <comment>on a tile</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <comment>picks; on a tile</comment>
        <translation>%1 手胜</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <comment>picks; on a tile</comment>
        <translation>%1 手负</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a pick, and how it ends</comment>
        <translation>选 %1：%2</translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message>
        <source>At the start, `%2` returned %3 at %4 without trying a pick.</source>
        <comment>%2 is a function, and %4 a line</comment>
        <translation>开局时，`%2` 没有尝试任何选法，就在%4返回了 %3。</translation>
    </message>
    <message>
        <source>At the start, `%2` returned %3 at %4.</source>
        <comment>%2 is a function, and %4 a line</comment>
        <translation>开局时，`%2` 在%4返回了 %3。</translation>
    </message>
    <message numerus="yes">
        <source>After the picks %1, `%2` returned %3 at %4 without trying a pick.</source>
        <comment>After the pick %1, `%2` returned %3 at %4 without trying a pick.</comment>
        <translation>
            <numerusform>选了 %1 之后，`%2` 没有尝试任何选法，就在%4返回了 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After the picks %1, `%2` returned %3 at %4.</source>
        <comment>After the pick %1, `%2` returned %3 at %4.</comment>
        <translation>
            <numerusform>选了 %1 之后，`%2` 在%4返回了 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>That position is a win for the first player.</source>
        <translation>这个局面是先手胜。</translation>
    </message>
    <message>
        <source>That position is a win for the second player.</source>
        <translation>这个局面是后手胜。</translation>
    </message>
    <message>
        <source>That position is lost: the other player has just reached the total.</source>
        <translation>在这个局面下，轮到的一方已经输了：对方刚刚达到了目标值。</translation>
    </message>
    <message>
        <source>That position is won, by picking %1.</source>
        <translation>在这个局面下，轮到的一方必胜，选 %1 就能赢。</translation>
    </message>
    <message>
        <source>That position is lost: after any pick, the other player can win.</source>
        <translation>在这个局面下，轮到的一方必败：无论选什么，对方都能赢。</translation>
    </message>
    <message>
        <source>As your results are used, this one says that the first player wins.</source>
        <translation>按你使用返回值的方式，这个结果表示先手胜。</translation>
    </message>
    <message>
        <source>As your results are used, this one says that the second player wins.</source>
        <translation>按你使用返回值的方式，这个结果表示后手胜。</translation>
    </message>
    <message numerus="yes">
        <source>An earlier call, after the picks %1, had the same result for another position. Does a memo take the two for one?</source>
        <comment>An earlier call, after the pick %1, had the same result for another position. Does a memo take the two for one?</comment>
        <translation>
            <numerusform>更早的一次调用（选了 %1 之后）在另一个局面上得到了同样的结果。备忘录是不是把两者当成了同一个局面？</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, `%2` picked %3 in the call at %4.</source>
        <comment>%2 is a function, and %4 a line</comment>
        <translation>开局时，`%2` 在%4的调用中选了 %3。</translation>
    </message>
    <message numerus="yes">
        <source>After the picks %1, `%2` picked %3 in the call at %4.</source>
        <comment>After the pick %1, `%2` picked %3 in the call at %4.</comment>
        <translation>
            <numerusform>选了 %1 之后，`%2` 在%4的调用中选了 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The total was already reached, so the game was over.</source>
        <translation>此时已经达到目标值，游戏已经结束。</translation>
    </message>
    <message>
        <source>None: the answer is known before any pick.</source>
        <translation>无：还没有选数就已知道答案。</translation>
    </message>
    <message>
        <source>pick %1, %2 to go: %3</source>
        <comment>A call, and its result</comment>
        <translation>选 %1，还差 %2：%3</translation>
    </message>
    <message>
        <source>start, %2 to go: %3</source>
        <comment>A call, and its result</comment>
        <translation>开局，还差 %2：%3</translation>
    </message>
    <message>
        <source>No call is shown: no function in the file calls itself.</source>
        <translation>没有显示调用：文件中没有递归函数。</translation>
    </message>
    <message>
        <source>No call is shown: it is not certain which picks or whose win the calls stand for.</source>
        <translation>没有显示调用：无法确定这些调用代表哪些选法、哪一方获胜。</translation>
    </message>
    <message>
        <source>No call is shown: the game could not be recorded as far as a wrong answer.</source>
        <translation>没有显示调用：未能把这一局记录到出现错误答案的地方。</translation>
    </message>
    <message>
        <source>No call is shown: recording passed its limit of %1 calls or %2 s.</source>
        <translation>没有显示调用：记录超过了 %1 次调用或 %2 秒的上限。</translation>
    </message>
    <message>
        <source>No call is to blame: look outside the search, at what is checked before it, how it is started, and what is done with its result.</source>
        <translation>错不在任何一次调用：请检查搜索之外的部分，即搜索前的判断、搜索如何开始，以及如何使用它的结果。</translation>
    </message>
    <message>
        <source>The first wrong call, in canIWin(%1, %2)</source>
        <translation>canIWin(%1, %2) 中第一次出错的调用</translation>
    </message>
    <message>
        <source>The calls of a right solution, in canIWin(%1, %2)</source>
        <translation>正确解答在 canIWin(%1, %2) 中的调用</translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>A title, above what it is about</comment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>`%1` shows that pick, which leaves %2 to go, but `%3` became %4.</source>
        <comment>%1 and %3 are variables</comment>
        <translation>从 `%1` 可以看出选的是这个数，之后应还差 %2，但 `%3` 变成了 %4。</translation>
    </message>
    <message>
        <source>`%1` shows that pick, but the number was already used.</source>
        <comment>%1 is a variable</comment>
        <translation>从 `%1` 可以看出选的是这个数，但它已经用过了。</translation>
    </message>
    <message>
        <source>`%1` shows that pick, but the numbers run from 1 to %2.</source>
        <comment>%1 is a variable</comment>
        <translation>从 `%1` 可以看出选的是这个数，但可选的数只有 1 到 %2。</translation>
    </message>
    <message>
        <source>No call is shown: calls are followed only in source files in Python, C++ and Java.</source>
        <translation>没有显示调用：只有 Python、C++ 和 Java 的源文件才能跟踪调用。</translation>
    </message>
    <message>
        <source>That call had %1.</source>
        <comment>%1 lists variables with their values</comment>
        <translation>这次调用中，%1。</translation>
    </message>
    <message>
        <source>`%1` does not show that %2 was picked.</source>
        <comment>%1 is a variable</comment>
        <translation>`%1` 没有记下已经选过 %2。</translation>
    </message>
    <message>
        <source>`%1` also has %2, which these picks did not take. Is each pick given back after its call?</source>
        <comment>%1 is a variable</comment>
        <translation>`%1` 里多了 %2，但这几手并没有选它。每次调用结束后，选过的数放回去了吗？</translation>
    </message>
    <message>
        <source>`%1` also lacks %2, which these picks did not take. Is each pick given back after its call?</source>
        <comment>%1 is a variable</comment>
        <translation>`%1` 里少了 %2，但这几手并没有选它。每次调用结束后，选过的数放回去了吗？</translation>
    </message>
    <message>
        <source>`%1` shows that pick, which makes the sum %2, but `%3` became %4. Is each pick taken off again after its call?</source>
        <comment>%1 and %3 are variables</comment>
        <translation>从 `%1` 可以看出选的是这个数，累计和应为 %2，但 `%3` 变成了 %4。每次调用之后，是否都把所选的数减掉了？</translation>
    </message>
    <message numerus="yes">
        <source>A pick that is not given back spoils what follows it. That shows in canIWin(%1, %2), after the picks %3: %4</source>
        <comment>A pick that is not given back spoils what follows it. That shows in canIWin(%1, %2), after the pick %3: %4</comment>
        <translation>
            <numerusform>选过的数如果没有放回，就会影响后面的搜索。在 canIWin(%1, %2) 中，选了 %3 之后可以看出这一点：%4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cases</name>
    <message>
        <source>a file holds at most %1 cases</source>
        <translation>一个文件最多包含 %1 个用例</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>用例个数</translation>
    </message>
    <message numerus="yes">
        <source>the count says %1 and there are %n</source>
        <comment>the count says %1 and there is %n</comment>
        <translation>
            <numerusform>写明的个数是 %1，实际有 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cases</source>
        <comment>%n case</comment>
        <translation>
            <numerusform>%n 个用例</numerusform>
        </translation>
    </message>
    <message>
        <source>half a case: max is missing</source>
        <translation>用例不完整：缺少最大数</translation>
    </message>
    <message>
        <source>half a case: total is missing</source>
        <translation>用例不完整：缺少目标值</translation>
    </message>
    <message>
        <source>the answer must be true, false, 1 or 0, not %1</source>
        <translation>答案必须是 true、false、1 或 0，不能是 %1</translation>
    </message>
    <message>
        <source>this call has names in place of numbers, and code is not run: write the max and the total in it</source>
        <translation>这个调用的参数是变量名而不是数字，代码也不会被运行：请直接写出最大数和目标值</translation>
    </message>
    <message>
        <source>the input holds no cases</source>
        <translation>输入中没有用例</translation>
    </message>
    <message>
        <source>this case has no answer: write max,total,answer</source>
        <translation>这个用例没有答案：请写成 max,total,answer</translation>
    </message>
    <message numerus="yes">
        <source>lines %1 do not name the game; their numbers were taken as cases on trust</source>
        <comment>line %1 does not name the game; its numbers were taken as cases on trust</comment>
        <translation>
            <numerusform>第 %1 行没有指明是本游戏；其中的数字已直接当作用例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines from %1 to %2 do not name the game; they were taken as cases on trust</source>
        <comment>%n line from %1 to %2 does not name the game; it was taken as a case on trust</comment>
        <translation>
            <numerusform>第 %1 至 %2 行中有 %n 行没有指明是本游戏；已直接当作用例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lines %1 have numbers that are no case; they were skipped</source>
        <comment>line %1 has numbers that are no case; they were skipped</comment>
        <translation>
            <numerusform>第 %1 行的数字不是用例，已跳过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines from %1 to %2 have numbers that are no case; they were skipped</source>
        <comment>%n line from %1 to %2 has numbers that are no case; they were skipped</comment>
        <translation>
            <numerusform>第 %1 至 %2 行中有 %n 行的数字不是用例，已跳过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lines %1 call the function with names, not numbers; they were skipped</source>
        <comment>line %1 calls the function with names, not numbers; it was skipped</comment>
        <translation>
            <numerusform>第 %1 行调用函数时传的是变量名而不是数字，已跳过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines from %1 to %2 call the function with names, not numbers; they were skipped</source>
        <comment>%n line from %1 to %2 calls the function with names, not numbers; it was skipped</comment>
        <translation>
            <numerusform>第 %1 至 %2 行中有 %n 行调用函数时传的是变量名而不是数字，已跳过</numerusform>
        </translation>
    </message>
    <message>
        <source>a file of cases can be at most %1</source>
        <translation>用例文件最大为 %1</translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the max: rename one</source>
        <translation>%1 和 %2 两列都可能是最大数：请给其中一列改名</translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the total: rename one</source>
        <translation>%1 和 %2 两列都可能是目标值：请给其中一列改名</translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the answer: rename one</source>
        <translation>%1 和 %2 两列都可能是答案：请给其中一列改名</translation>
    </message>
    <message>
        <source>no column is named &quot;answer&quot;</source>
        <translation>没有名为“answer”的列</translation>
    </message>
    <message>
        <source>this is a workbook or an archive, not text: save the sheet as CSV</source>
        <translation>这是工作簿或压缩包，不是文本：请把工作表另存为 CSV</translation>
    </message>
    <message>
        <source>this is not text: it holds a zero byte; save the file as UTF-8</source>
        <translation>这不是文本，其中含有空字符（NUL）；请把文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1 has a character in an unknown encoding, perhaps a minus sign; save the file as UTF-8</source>
        <translation>%1 含有编码未知的字符，可能是负号；请把文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>%1 could be %2 or have decimals: write it with digits alone</source>
        <translation>%1 可能是 %2，也可能带小数：请只用数字来写</translation>
    </message>
    <message>
        <source>%1 is not a case, a comment (#) or a header that names the columns max and total</source>
        <translation>%1 既不是用例，也不是注释（#）或写明 max 和 total 两列的表头</translation>
    </message>
    <message>
        <source>%1 is not a case, and the input holds no cases</source>
        <translation>%1 不是用例，输入中也没有其他用例</translation>
    </message>
    <message>
        <source>a comment is opened and never closed</source>
        <translation>注释没有结束</translation>
    </message>
    <message>
        <source>cannot tell whether %1 is a case; a comment starts with #</source>
        <translation>无法判断 %1 是不是用例；注释以 # 开头</translation>
    </message>
    <message>
        <source>%1 is under an Input label and is not a case</source>
        <translation>%1 位于“输入”标记之下，却不是用例</translation>
    </message>
    <message>
        <source>brackets can be nested at most %1 deep</source>
        <translation>括号最多嵌套 %1 层</translation>
    </message>
    <message>
        <source>%1 closes nothing</source>
        <translation>%1 没有对应的左括号</translation>
    </message>
    <message>
        <source>these numbers are not named max and total</source>
        <translation>这些数字的名称不是 max 和 total</translation>
    </message>
    <message>
        <source>half a case: max %1 has no total</source>
        <translation>用例不完整：最大数 %1 没有目标值</translation>
    </message>
    <message>
        <source>half a case: total %1 has no max</source>
        <translation>用例不完整：目标值 %1 没有最大数</translation>
    </message>
    <message>
        <source>half a case: the lists of max and total hold %1 and %2 values</source>
        <translation>用例不完整：最大数和目标值的列表分别有 %1 和 %2 个值</translation>
    </message>
    <message>
        <source>%1 is never closed</source>
        <translation>%1 没有闭合</translation>
    </message>
    <message>
        <source>%1 does not close the %2 of line %3</source>
        <translation>%1 与第 %3 行的 %2 不配对</translation>
    </message>
    <message>
        <source>an object with a max and a total holds further cases</source>
        <translation>带有最大数和目标值的对象里还含有其他用例</translation>
    </message>
    <message>
        <source>half a case: %1 is alone</source>
        <translation>用例不完整：只有 %1</translation>
    </message>
    <message>
        <source>this object has no keys named max and total</source>
        <translation>这个对象没有名为 max 和 total 的键</translation>
    </message>
    <message>
        <source>max must be a whole number, not null</source>
        <translation>最大数必须是整数，不能是 null</translation>
    </message>
    <message>
        <source>cannot tell whether the numbers of %1 are a case</source>
        <translation>无法判断 %1 中的数字是不是用例</translation>
    </message>
    <message>
        <source>more numbers than a max and a total</source>
        <translation>除最大数和目标值外还有多余的数字</translation>
    </message>
    <message>
        <source>half a case: the first cell is empty</source>
        <translation>用例不完整：第一个单元格是空的</translation>
    </message>
    <message>
        <source>half a case: the cell before %1 is empty; a header would say what each column is</source>
        <translation>用例不完整：%1 前面的单元格是空的；可以加一行表头说明各列</translation>
    </message>
    <message>
        <source>%1 is half a case, or a count with no cases</source>
        <translation>%1 是不完整的用例，或是后面没有用例的个数</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 不是数字</translation>
    </message>
    <message>
        <source>half a case: %1 is alone, and a case is a max and a total</source>
        <translation>用例不完整：只有 %1，而一个用例需要最大数和目标值</translation>
    </message>
    <message numerus="yes">
        <source>%n values where a case has a max and a total; other columns need a header</source>
        <comment>%n value where a case has a max and a total; other columns need a header</comment>
        <translation>
            <numerusform>这里有 %n 个值，而一个用例只有最大数和目标值；其他列需要表头</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no max and total under this Input label</source>
        <translation>这个“输入”标记之下没有最大数和目标值</translation>
    </message>
    <message>
        <source>a quote is opened and never closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message numerus="yes">
        <source>more than %n columns</source>
        <comment>more than %n column</comment>
        <translation>
            <numerusform>超过 %n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>a quote is opened and not closed in its field</source>
        <translation>引号没有在所在字段内闭合</translation>
    </message>
    <message numerus="yes">
        <source>%1 is past the last of the header&apos;s %n columns</source>
        <comment>%1 is past the header&apos;s %n column</comment>
        <translation>
            <numerusform>%1 超出了表头的 %n 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n values under %1 columns, so it is unclear which is missing</source>
        <comment>%n value under %1 columns, so it is unclear which is missing</comment>
        <translation>
            <numerusform>%1 列之下只有 %n 个值，无法确定缺的是哪一个</numerusform>
        </translation>
    </message>
    <message>
        <source>this could be a comment or a case: delete the row, or quote its first cell</source>
        <translation>这可能是注释，也可能是用例：请删除这一行，或给第一个单元格加上引号</translation>
    </message>
    <message>
        <source>%1: the first player wins %2, the second %3; %4 unreachable</source>
        <comment>%1 is a number of cases</comment>
        <translation>%1：先手胜 %2 个，后手胜 %3 个；%4 个达不到目标值</translation>
    </message>
    <message>
        <source>%1: the first player wins %2, the second %3</source>
        <comment>%1 is a number of cases</comment>
        <translation>%1：先手胜 %2 个，后手胜 %3 个</translation>
    </message>
    <message>
        <source>Wrong answers: %1 of %2</source>
        <translation>错误答案：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Press Enter to play a case</source>
        <translation>按回车键玩这个用例</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message numerus="yes">
        <source>You judged %1 of %n games rightly, and won %2 on the board.</source>
        <comment>You judged %1 of %n game rightly, and won %2 on the board.</comment>
        <translation>
            <numerusform>%n 局中你判断对了 %1 局，在棋盘上赢了 %2 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Second</source>
        <comment>the player</comment>
        <translation>后手</translation>
    </message>
    <message>
        <source>First</source>
        <comment>the player</comment>
        <translation>先手</translation>
    </message>
    <message>
        <source>the work of the algorithms is not measured</source>
        <translation>尚未测量各算法的工作量</translation>
    </message>
    <message>
        <source>there are no solved picks to review</source>
        <translation>没有已求解的着法可供复盘</translation>
    </message>
    <message>
        <source>Who stood to win after each pick</source>
        <translation>每一手之后哪一方必胜</translation>
    </message>
    <message>
        <source>A chart: “%1”.</source>
        <translation>图表：“%1”。</translation>
    </message>
    <message>
        <source>Across: %1.</source>
        <translation>横轴：%1。</translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation>纵轴：%1。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a value, and its place across a chart</comment>
        <translation>%2 处为 %1</translation>
    </message>
    <message>
        <source>%1: %2 and so on.</source>
        <comment>a series and its values</comment>
        <translation>%1：%2 等。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a series and its values</comment>
        <translation>%1：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1: the first player wins %2 of %n totals (%3%)</source>
        <comment>%1: the first player wins %2 of %n total (%3%)</comment>
        <translation>
            <numerusform>%1：%n 个目标值中先手胜 %2 个（%3%）</numerusform>
        </translation>
    </message>
    <message>
        <source>This list</source>
        <translation>这组数</translation>
    </message>
    <message>
        <source>Max %1</source>
        <translation>最大数 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n winning first picks</source>
        <comment>%n winning first pick</comment>
        <translation>
            <numerusform>%n 种必胜的第一手</numerusform>
        </translation>
    </message>
    <message>
        <source>max (n)</source>
        <translation>最大数 (n)</translation>
    </message>
    <message>
        <source>work</source>
        <comment>an axis</comment>
        <translation>工作量</translation>
    </message>
    <message>
        <source>cut short</source>
        <comment>a run that passed the limit</comment>
        <translation>已截断</translation>
    </message>
    <message>
        <source>Work of the algorithms as max grows</source>
        <translation>各算法的工作量随最大数的增长</translation>
    </message>
    <message>
        <source>Work is calls, or masks and reads for bottom-up, cut short at %1. Each total is %2% of the pool&apos;s sum.</source>
        <translation>工作量指调用次数，自底向上则是掩码与读取次数，到 %1 截断。每个目标值都是数字池总和的 %2%。</translation>
    </message>
    <message>
        <source>%1: cut short at %2</source>
        <comment>an algorithm and its work</comment>
        <translation>%1：到 %2 截断</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an algorithm and its work</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>max</source>
        <comment>an axis</comment>
        <translation>最大数</translation>
    </message>
    <message>
        <source>share of reachable totals</source>
        <translation>在可达目标值中的占比</translation>
    </message>
    <message>
        <source>total</source>
        <comment>an axis</comment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Totals that the first player wins, by max</source>
        <translation>各最大数下先手获胜的目标值</translation>
    </message>
    <message>
        <source>%1, by total, at max %2</source>
        <comment>%1 is a quantity</comment>
        <translation>最大数为 %2 时各目标值的%1</translation>
    </message>
    <message>
        <source>%1, by total</source>
        <comment>%1 is a quantity</comment>
        <translation>各目标值的%1</translation>
    </message>
    <message>
        <source>picks made</source>
        <translation>已选手数</translation>
    </message>
    <message>
        <source>stands to win</source>
        <comment>an axis of the two players</comment>
        <translation>必胜的一方</translation>
    </message>
    <message>
        <source>after each pick, and the number taken</source>
        <translation>每一手之后，以及所选的数</translation>
    </message>
    <message>
        <source>start</source>
        <comment>before any pick</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>#%1: %2</source>
        <comment>which pick, and the number taken</comment>
        <translation>第 %1 手：%2</translation>
    </message>
    <message>
        <source>The pick that threw the win away</source>
        <translation>葬送胜局的一手</translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message>
        <source>A total up to max wins</source>
        <translation>目标值不超过最大数时必胜</translation>
    </message>
    <message>
        <source>A total of max + 1 loses</source>
        <translation>目标值为 max + 1 时必败</translation>
    </message>
    <message>
        <source>From max 3, totals from max + 2 to 2·max win</source>
        <translation>最大数从 3 起，目标值从 max + 2 到 2·max 必胜</translation>
    </message>
    <message>
        <source>An even max loses at multiples of max + 1</source>
        <translation>最大数为偶数时，max + 1 的倍数必败</translation>
    </message>
    <message>
        <source>An odd max loses at max + 1, 2·max + 1 and so on</source>
        <translation>最大数为奇数时，max + 1、2·max + 1 等必败</translation>
    </message>
    <message>
        <source>An even max loses where slack &lt; max − 2</source>
        <translation>最大数为偶数时，余量 &lt; max − 2 必败</translation>
    </message>
    <message>
        <source>An odd max wins where slack &lt; max − 1</source>
        <translation>最大数为奇数时，余量 &lt; max − 1 必胜</translation>
    </message>
    <message>
        <source>Multiples of max + 1 lose</source>
        <translation>max + 1 的倍数必败</translation>
    </message>
    <message>
        <source>Every other total wins</source>
        <translation>其余目标值都必胜</translation>
    </message>
    <message>
        <source>An even max from 12 loses at slacks from max + 5 to 2·max − 4</source>
        <translation>最大数为 12 起的偶数时，余量从 max + 5 到 2·max − 4 必败</translation>
    </message>
    <message>
        <source>An even max from 12 loses at 2·max + 6</source>
        <translation>最大数为 12 起的偶数时，2·max + 6 必败</translation>
    </message>
    <message>
        <source>An even max from 4 wins at slacks max − 1 and max</source>
        <translation>最大数为 4 起的偶数时，余量为 max − 1 和 max 必胜</translation>
    </message>
    <message>
        <source>An odd max from 3 wins at slacks from max to 2·max − 2</source>
        <translation>最大数为 3 起的奇数时，余量从 max 到 2·max − 2 必胜</translation>
    </message>
    <message>
        <source>proven</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>false at total %2</source>
        <translation>在目标值 %2 处不成立</translation>
    </message>
    <message>
        <source>false at max %1, total %2</source>
        <translation>在最大数 %1、目标值 %2 处不成立</translation>
    </message>
    <message>
        <source>no solved game on this map tests it</source>
        <translation>图上没有已求解的对局可以检验它</translation>
    </message>
    <message>
        <source>no exception found up to max %1</source>
        <translation>直到最大数 %1 都没有发现例外</translation>
    </message>
    <message numerus="yes">
        <source>no exception found in %n games</source>
        <comment>no exception found in %n game</comment>
        <translation>
            <numerusform>%n 个对局中没有发现例外</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been observed elsewhere, and this game is an exception.</source>
        <translation>“%1”在别处成立，而这一局是例外。</translation>
    </message>
    <message>
        <source>%1. This game fits: its slack, the pool’s sum minus the total, is %2.</source>
        <translation>%1。这一局符合：它的余量（数字池总和减目标值）是 %2。</translation>
    </message>
    <message>
        <source>%1. This game fits.</source>
        <translation>%1。这一局符合。</translation>
    </message>
</context>
<context>
    <name>Class</name>
    <message>
        <source>too slow, as with no memo</source>
        <translation>太慢，像是没有备忘录</translation>
    </message>
    <message>
        <source>does not load</source>
        <comment>What a solution does</comment>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>runs out of time</source>
        <comment>What a solution does</comment>
        <translation>超时</translation>
    </message>
    <message>
        <source>crashes</source>
        <comment>What a solution does</comment>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>floods its output</source>
        <comment>What a solution does</comment>
        <translation>输出过多</translation>
    </message>
    <message>
        <source>gives no answer</source>
        <comment>What a solution does</comment>
        <translation>没有给出答案</translation>
    </message>
    <message>
        <source>passes</source>
        <comment>A solution&apos;s mark</comment>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <comment>A solution&apos;s mark</comment>
        <translation>未通过</translation>
    </message>
    <message>
        <source>not graded</source>
        <comment>A solution&apos;s mark</comment>
        <translation>未评测</translation>
    </message>
    <message>
        <source>answers match: %1</source>
        <comment>%1 is a list of known mistakes</comment>
        <translation>答案符合已知错误：%1</translation>
    </message>
    <message>
        <source>wrong at %1, by no known mistake</source>
        <comment>%1 is a game</comment>
        <translation>在 %1 答错，不属于已知错误</translation>
    </message>
    <message>
        <source>at %1 it %2</source>
        <comment>%1 is a game, and %2 a message of Faults</comment>
        <translation>对于 %1，%2</translation>
    </message>
    <message>
        <source>; </source>
        <comment>Between the troubles of one solution</comment>
        <translation>；</translation>
    </message>
    <message numerus="yes">
        <source>1 of %n solutions passes.</source>
        <comment>1 of %n solution passes.</comment>
        <translation>
            <numerusform>%n 份解答中有 1 份通过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n solutions passes, and %2 more could not be graded on this computer.</source>
        <comment>1 of %n solution passes, and %2 more could not be graded on this computer.</comment>
        <translation>
            <numerusform>%n 份解答中有 1 份通过，另有 %2 份无法在这台电脑上评测。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n solutions pass.</source>
        <comment>%1 of %n solution passes.</comment>
        <translation>
            <numerusform>%n 份解答中有 %1 份通过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n solutions pass, and %2 more could not be graded on this computer.</source>
        <comment>%1 of %n solution passes, and %2 more could not be graded on this computer.</comment>
        <translation>
            <numerusform>%n 份解答中有 %1 份通过，另有 %2 份无法在这台电脑上评测。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not graded.</source>
        <comment>%n more is not graded.</comment>
        <translation>
            <numerusform>另有 %n 份未评测。</numerusform>
        </translation>
    </message>
    <message>
        <source>wrong by no known mistake</source>
        <translation>答错，但不属于已知错误</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>A student&apos;s name, and a note</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The commonest mistakes:</source>
        <translation>最常见的错误：</translation>
    </message>
    <message>
        <source>no source file was handed in: look at what was, or ask for one of %1</source>
        <translation>没有提交源文件：请查看提交的内容，或请学生改交以下之一：%1</translation>
    </message>
    <message>
        <source>a class can have at most %1 solutions</source>
        <translation>一个班最多有 %1 份解答</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>The folder has %n source files, and %1 was graded.</source>
        <comment>The folder has %n source file, and %1 was graded.</comment>
        <translation>
            <numerusform>文件夹中有 %n 个源文件，评测的是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>there is nothing to grade: a source file ends in one of %1</source>
        <translation>没有可评测的内容：源文件的扩展名应为 %1 之一</translation>
    </message>
    <message>
        <source>the temporary folder is full, or cannot be written to: make room in it, and mark again</source>
        <translation>临时文件夹已满或无法写入：请腾出空间后重新批改</translation>
    </message>
    <message numerus="yes">
        <source>Marking %n solutions…</source>
        <comment>Marking %n solution…</comment>
        <translation>
            <numerusform>正在批改 %n 份解答…</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>the file %1 is an archive: unpack it there, and mark again</source>
        <translation>文件 %1 是压缩包：请就地解压后重新批改</translation>
    </message>
    <message>
        <source>the file %1 is in a language that cannot be graded: grade it as a command, or ask for one of %2</source>
        <translation>文件 %1 所用的语言无法评测：请作为命令来评测，或请学生改交以下之一：%2</translation>
    </message>
    <message>
        <source>the file %1 is online text: save its code beside it as one of %2, and mark again</source>
        <translation>文件 %1 是在线文本：请把其中的代码存到它旁边，扩展名用 %2 之一，然后重新批改</translation>
    </message>
    <message>
        <source>too slow</source>
        <comment>What a solution is</comment>
        <translation>太慢</translation>
    </message>
    <message>
        <source>wrong answers</source>
        <comment>What a solution gives</comment>
        <translation>答案有误</translation>
    </message>
    <message numerus="yes">
        <source>%n games tried</source>
        <comment>%n game tried</comment>
        <translation>
            <numerusform>已测试 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>the folder is too large to search, with over %1 files: take out what is not needed, and mark again</source>
        <translation>文件夹太大，文件超过 %1 个，无法查找：请移走不需要的文件后重新批改</translation>
    </message>
    <message>
        <source>the folder, or one in it, cannot be read: allow that, and mark again</source>
        <translation>无法读取该文件夹或其中的子文件夹：请开放读取权限后重新批改</translation>
    </message>
    <message>
        <source>the folder holds %1 solutions: if it is a class, mark it by itself, and otherwise leave only the one that counts</source>
        <translation>文件夹中有 %1 份解答：如果它是一个班级，请单独批改；否则请只保留要计分的那一份</translation>
    </message>
    <message>
        <source>the file %1 has no solution of its own, and uses that of %2</source>
        <translation>文件 %1 没有自己的解答，用的是 %2 的解答</translation>
    </message>
    <message>
        <source>%1 is a link, which is not followed: put a copy in its place, and mark again</source>
        <translation>%1 是链接，批改时不会打开它指向的内容：请换成副本后重新批改</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>A file, and its mark</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the files %1 get different verdicts: leave only the one that counts, and mark again</source>
        <translation>%1 这几个文件的评测结果不同：请只保留要计分的那一份后重新批改</translation>
    </message>
    <message>
        <source>The folder is too large to search beyond its first %1 files.</source>
        <translation>文件夹太大，只查找了前 %1 个文件。</translation>
    </message>
    <message>
        <source>It cannot use %1, which holds another solution.</source>
        <translation>它不能使用 %1，因为那里面是另一份解答。</translation>
    </message>
    <message>
        <source>The code would run with your own rights: it could read, change and send whatever you can. Run only code that you trust.</source>
        <translation>代码将以你的权限运行：凡是你能读取、修改和发送的内容，它也都能读取、修改和发送。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>&amp;Run it with my rights</source>
        <translation>以我的权限运行(&amp;R)</translation>
    </message>
    <message>
        <source>the file %1 has no function canIWin, so it was not run: if it is a solution, give its function that name</source>
        <translation>文件 %1 中没有 canIWin 函数，因此没有运行：如果它是解答，请把它的函数改成这个名字</translation>
    </message>
    <message>
        <source>These also define canIWin, and either get the same verdict or are starters: %1.</source>
        <translation>这些文件也定义了 canIWin，但评测结果与它相同，或者只是模板代码：%1。</translation>
    </message>
    <message>
        <source>It was given these files beside it: %1.</source>
        <translation>评测时一并提供了同一文件夹中的这些文件：%1。</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>an operator is missing before %1 at character %2</source>
        <translation>第 %2 个字符处的 %1 前面缺少运算符</translation>
    </message>
    <message>
        <source>a number or a name is missing before %1 at character %2</source>
        <translation>第 %2 个字符处的 %1 前面缺少数字或名称</translation>
    </message>
    <message>
        <source>%1 at character %2 closes no bracket</source>
        <translation>第 %2 个字符处的 %1 没有对应的左括号</translation>
    </message>
    <message>
        <source>a number or a name is missing after %1 at character %2</source>
        <translation>第 %2 个字符处的 %1 后面缺少数字或名称</translation>
    </message>
    <message>
        <source>the bracket at character %2 is never closed</source>
        <translation>第 %2 个字符处的括号没有闭合</translation>
    </message>
    <message>
        <source>the condition cannot be read at %1, character %2</source>
        <translation>条件在第 %2 个字符的 %1 处无法解析</translation>
    </message>
    <message>
        <source>the condition is empty; try total % (max + 1) == 0</source>
        <translation>条件是空的；可以试试 total % (max + 1) == 0</translation>
    </message>
    <message>
        <source>%1 at character %2 has no value with unlimited copies</source>
        <translation>份数不限时，第 %2 个字符处的 %1 没有值</translation>
    </message>
    <message>
        <source>%1 at character %2 has no value in a related game</source>
        <translation>在变体游戏中，第 %2 个字符处的 %1 没有值</translation>
    </message>
    <message>
        <source>the number %1 at character %2 has more than 15 digits</source>
        <translation>第 %2 个字符处的数字 %1 超过了 15 位</translation>
    </message>
    <message>
        <source>%1 at character %2 is not one of max, total, sum, slack, picks, winning and proven</source>
        <comment>the names stay English</comment>
        <translation>第 %2 个字符处的 %1 不是 max、total、sum、slack、picks、winning 或 proven 之一</translation>
    </message>
    <message>
        <source>%1 at character %2 is not a whole number in plain digits</source>
        <translation>第 %2 个字符处的 %1 不是只用数字写成的整数</translation>
    </message>
    <message>
        <source>%1 at character %2 is not a comparison; write ==, &lt;= or &gt;=</source>
        <translation>第 %2 个字符处的 %1 不是比较运算；请写 ==、&lt;= 或 &gt;=</translation>
    </message>
    <message>
        <source>%1 at character %2 joins nothing; write “and” or “or”</source>
        <comment>the quoted words stay English</comment>
        <translation>第 %2 个字符处的 %1 不能连接条件；请写“and”或“or”</translation>
    </message>
    <message>
        <source>%1 at character %2 has no meaning in a condition</source>
        <translation>第 %2 个字符处的 %1 在条件中没有意义</translation>
    </message>
    <message>
        <source>a condition has at most %1 characters, and this one has %2</source>
        <translation>条件最多有 %1 个字符，而这个条件有 %2 个</translation>
    </message>
    <message>
        <source>%1 at character %2 makes a chain; write two comparisons, as in 2 &lt; total and total &lt; 5</source>
        <comment>the example stays English</comment>
        <translation>第 %2 个字符处的 %1 构成了连续比较；请分成两个比较，如 2 &lt; total and total &lt; 5</translation>
    </message>
    <message>
        <source>%1 at character %2 is compared with nothing; write both out, as in max == 3 or max == 5</source>
        <comment>the example stays English</comment>
        <translation>第 %2 个字符处的 %1 没有与任何值比较；请把两边都写全，如 max == 3 or max == 5</translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>a lesson has at most %1 slides, and that would make %2</source>
        <translation>一份课件最多有 %1 张幻灯片，而这样会变成 %2 张</translation>
    </message>
    <message>
        <source>the change of game</source>
        <translation>更换对局</translation>
    </message>
    <message>
        <source>the change of picks</source>
        <translation>更改着法</translation>
    </message>
    <message>
        <source>the change of players</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>the change of task</source>
        <translation>更换题目</translation>
    </message>
    <message>
        <source>typing in the title</source>
        <translation>输入标题</translation>
    </message>
    <message>
        <source>typing in the notes</source>
        <translation>输入讲解</translation>
    </message>
    <message>
        <source>typing in the private notes</source>
        <translation>输入私人备注</translation>
    </message>
    <message>
        <source>the change of labels</source>
        <translation>更改标注</translation>
    </message>
    <message>
        <source>the change of condition</source>
        <translation>更改条件</translation>
    </message>
    <message>
        <source>the change of marked cells</source>
        <translation>更改圈出的格子</translation>
    </message>
    <message>
        <source>the change of stops</source>
        <translation>更改停留点</translation>
    </message>
    <message>
        <source>hiding or revealing answers</source>
        <translation>隐藏或揭晓答案</translation>
    </message>
    <message>
        <source>folding the tree</source>
        <translation>展开或折叠博弈树</translation>
    </message>
    <message>
        <source>the change of view</source>
        <translation>更改视图</translation>
    </message>
    <message>
        <source>the change to the slide</source>
        <translation>更改幻灯片</translation>
    </message>
    <message>
        <source>renaming the lesson</source>
        <translation>重命名课件</translation>
    </message>
    <message>
        <source>adding slides</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>deleting a slide</source>
        <translation>删除幻灯片</translation>
    </message>
    <message>
        <source>moving a slide</source>
        <translation>移动幻灯片</translation>
    </message>
    <message>
        <source>the change of the figure&apos;s words</source>
        <translation>图中文字的更改</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>A harder game</source>
        <translation>更难的一局</translation>
    </message>
    <message>
        <source>Taking %1 threw the win away, and %2 would have kept it.</source>
        <translation>选 %1 错失了胜机，改选 %2 本来能赢。</translation>
    </message>
    <message>
        <source>Try that pick again</source>
        <translation>从那一手重来</translation>
    </message>
    <message>
        <source>You made no mistake: against best play, your side cannot win this game.</source>
        <translation>你没有选错：只要对手不失误，你这一方就赢不了这一局。</translation>
    </message>
    <message>
        <source>Take the other side</source>
        <translation>换到另一方</translation>
    </message>
    <message>
        <source>A game you can win</source>
        <translation>换一局能赢的</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 must be pixels such as 1920x1080, or cm, mm or in such as 12x7cm, not %2</source>
        <translation>%1 必须是像素（如 1920x1080），或以 cm、mm、in 为单位（如 12x7cm），不能是 %2</translation>
    </message>
    <message>
        <source>%1 must have one unit, at its end, as in 12x7cm, not %2</source>
        <translation>%1 只能在末尾带一个单位，如 12x7cm，不能是 %2</translation>
    </message>
    <message>
        <source>%1 must be a length such as 12 or 8.5, not %2</source>
        <translation>%1 必须是 12 或 8.5 这样的长度，不能是 %2</translation>
    </message>
    <message>
        <source>the width in %1</source>
        <comment>%1 names an option</comment>
        <translation>%1 中的宽度</translation>
    </message>
    <message>
        <source>the height in %1</source>
        <comment>%1 names an option</comment>
        <translation>%1 中的高度</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3 points, not %4</source>
        <translation>%1 必须在 %2 到 %3 磅之间，不能是 %4</translation>
    </message>
    <message>
        <source>the caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>the legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>the count line</source>
        <translation>计数行</translation>
    </message>
    <message>
        <source>the line of rules</source>
        <translation>规则行</translation>
    </message>
    <message>
        <source>an image must be at least 1 pixel a side</source>
        <translation>图像每边至少要有 1 像素</translation>
    </message>
    <message>
        <source>an image can be at most %1 pixels a side, and this one is %2x%3</source>
        <translation>图像每边最多 %1 像素，而这张是 %2x%3</translation>
    </message>
    <message>
        <source>type of %1 points leaves no room for a figure of this size</source>
        <translation>%1 磅的文字会占满这个尺寸，图就放不下了</translation>
    </message>
    <message>
        <source>this size is too small to show every detail; one %1% larger would do</source>
        <translation>这个尺寸太小，显示不出全部细节；再大 %1% 就可以</translation>
    </message>
    <message>
        <source>%1x%2 is too small to show every detail, and so is every size of that shape up to the limit of %3 pixels a side; draw a smaller part</source>
        <translation>%1x%2 太小，显示不出全部细节，按同样比例放大到每边 %3 像素的上限也不够；请只画一部分</translation>
    </message>
    <message>
        <source>%1x%2 is too small to show every detail; %3x%4 would do</source>
        <translation>%1x%2 太小，显示不出全部细节；%3x%4 就可以</translation>
    </message>
    <message>
        <source>to keep half of the height for the map, the figure leaves out %1; raise %2 or lower %3</source>
        <comment>%2 and %3 name options</comment>
        <translation>为了给胜负图留出一半高度，图中省略了%1；请加大 %2 或减小 %3</translation>
    </message>
    <message>
        <source>the smallest type is %1 pt, too small to read in print; set %2 to 6 or more</source>
        <translation>最小的文字只有 %1 磅，印出来看不清；请把 %2 设为 6 或更大</translation>
    </message>
    <message>
        <source>some type shrinks to %1 pt to fit, too small to read in print, whatever %2 asks; raise %3, or draw less</source>
        <translation>无论 %2 设为多少，有些文字都要缩到 %1 磅才放得下，印出来看不清；请加大 %3，或少画一些</translation>
    </message>
    <message>
        <source>some type shrinks to %1 pt to fit, less than %2 asks; raise %3, or draw less</source>
        <translation>有些文字要缩到 %1 磅才放得下，小于 %2 的要求；请加大 %3，或少画一些</translation>
    </message>
    <message>
        <source>there is not enough memory for an image of %1x%2 pixels</source>
        <translation>内存不足，无法生成 %1x%2 像素的图像</translation>
    </message>
    <message>
        <source>no font is installed, so text cannot be drawn; install one, such as Debian&apos;s fonts-inter or fonts-dejavu-core</source>
        <translation>没有安装任何字体，无法绘制文字；请安装一种，如 Debian 的 fonts-inter 或 fonts-dejavu-core</translation>
    </message>
    <message>
        <source>the file&apos;s name must end in %1, and %2 does not</source>
        <translation>文件名必须以 %1 结尾，而 %2 不是</translation>
    </message>
    <message>
        <source>the image could not be encoded as PNG</source>
        <translation>无法把图像编码为 PNG</translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation>无法启动打印机</translation>
    </message>
    <message>
        <source>the page could not be printed</source>
        <translation>无法打印这一页</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation>JSON 数据</translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation>Graphviz DOT</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>the marks</source>
        <translation>圈出的格子</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>no installed font can show %1; install one, such as Debian&apos;s fonts-noto-cjk</source>
        <comment>%1 is a language, in English</comment>
        <translation>已安装的字体都无法显示 %1；请安装一种，例如 Debian 的 fonts-noto-cjk</translation>
    </message>
    <message>
        <source>the picture could not be written as SVG: %1</source>
        <translation>无法把图片写成 SVG：%1</translation>
    </message>
    <message>
        <source>no installed font has every character of the figure&apos;s words, so some are boxes</source>
        <translation>已安装的字体都不包含图中文字的全部字符，有些字符会显示为方框</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>printed %1, which is not 1, 0, true or false</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>输出了 %1，这不是 1、0、true 或 false</translation>
    </message>
    <message numerus="yes">
        <source>printed too few answers: %1 for %n cases</source>
        <comment>printed too few answers: %1 for %n case</comment>
        <translation>
            <numerusform>输出的答案太少：%n 个用例只有 %1 个答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>printed too many answers: %1 for %n cases</source>
        <comment>printed too many answers: %1 for %n case</comment>
        <translation>
            <numerusform>输出的答案太多：%n 个用例却有 %1 个答案</numerusform>
        </translation>
    </message>
    <message>
        <source>exited with code %1 and returned no answer</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>以退出码 %1 结束，没有返回答案</translation>
    </message>
    <message>
        <source>is missing: its folder has no file that ends in one of %1</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation>不存在：文件夹中没有扩展名为 %1 之一的文件</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <comment>%1 is how it crashed, and %2 a line</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>crashed: it exited with code %1</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>崩溃了：退出码为 %1</translation>
    </message>
    <message>
        <source>crashed with a segmentation fault</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>因段错误而崩溃</translation>
    </message>
    <message>
        <source>crashed: it aborted</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>崩溃了：异常中止</translation>
    </message>
    <message>
        <source>crashed with an arithmetic error</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>因算术错误而崩溃</translation>
    </message>
    <message>
        <source>crashed: it was ended by signal %1</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>崩溃了：被信号 %1 终止</translation>
    </message>
    <message>
        <source>hung or was too slow: it passed the time limit of %1 s</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>卡住了或太慢：超过了 %1 秒的时限</translation>
    </message>
    <message>
        <source>flooded its output: it wrote more than %1, or %2 of errors</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>输出过多：写出的内容超过 %1，或错误信息超过 %2</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>has a syntax error at %2</source>
        <translation>在%2有语法错误</translation>
    </message>
    <message>
        <source>crashed with %1 at %2</source>
        <translation>在%2因 %1 而崩溃</translation>
    </message>
    <message>
        <source>crashed with %1</source>
        <translation>因 %1 而崩溃</translation>
    </message>
    <message>
        <source>crashed with %1 at %2: its recursion may never end</source>
        <translation>在%2因 %1 而崩溃：递归可能永不终止</translation>
    </message>
    <message>
        <source>crashed with %1: its recursion may never end</source>
        <translation>因 %1 而崩溃：递归可能永不终止</translation>
    </message>
    <message>
        <source>exited at %2 and returned no answer</source>
        <translation>在%2退出，没有返回答案</translation>
    </message>
    <message>
        <source>exited and returned no answer</source>
        <translation>退出了，没有返回答案</translation>
    </message>
    <message>
        <source>returned nothing: the function at %2 can end without a return</source>
        <translation>没有返回值：%2的函数可能不经 return 就结束</translation>
    </message>
    <message>
        <source>returned %1, not true or false: it can end without a return</source>
        <translation>返回了 %1，而不是 true 或 false：它可能不经 return 就结束</translation>
    </message>
    <message>
        <source>returned %1, not true or false</source>
        <translation>返回了 %1，而不是 true 或 false</translation>
    </message>
    <message>
        <source>ran out of memory under its cap of %1</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>用尽了 %1 的内存限额</translation>
    </message>
    <message>
        <source>has no class Solution with a method canIWin, nor any other canIWin that takes two numbers</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation>既没有带 canIWin 方法的 Solution 类，也没有其他接受两个数的 canIWin</translation>
    </message>
    <message>
        <source>was stopped for writing more than %1 of files</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>因写入的文件超过 %1 而被终止</translation>
    </message>
    <message>
        <source>was stopped for taking too much memory or too many threads</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>因占用的内存或线程过多而被终止</translation>
    </message>
    <message>
        <source>was stopped for starting another process, which a solution may not do</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>因启动其他进程而被终止，解答不允许这样做</translation>
    </message>
    <message>
        <source>has a syntax error at %2, for %1</source>
        <translation>在 %1 下有语法错误，位于%2</translation>
    </message>
    <message>
        <source>has a syntax error, for %1</source>
        <translation>在 %1 下有语法错误</translation>
    </message>
    <message>
        <source>failed at the import at %2, under %1</source>
        <translation>在 %1 下导入失败，位于%2</translation>
    </message>
    <message>
        <source>failed at an import, under %1</source>
        <translation>在 %1 下导入失败</translation>
    </message>
    <message>
        <source>was stopped at %2: a solution may not start another process, use the network, or read or write files outside its own folder</source>
        <translation>在%2被终止：解答不得启动其他进程、使用网络，或读写自己文件夹以外的文件</translation>
    </message>
    <message>
        <source>was stopped: a solution may not start another process, use the network, or read or write files outside its own folder</source>
        <translation>被终止：解答不得启动其他进程、使用网络，或读写自己文件夹以外的文件</translation>
    </message>
    <message>
        <source>the solution looks like Python 2, which cannot be graded: it gives %1 at %2 under Python 3</source>
        <translation>解答像是 Python 2 代码，无法评测：用 Python 3 运行时，%2出现 %1</translation>
    </message>
    <message>
        <source>the solution looks like Python 2, which cannot be graded: it gives %1 under Python 3</source>
        <translation>解答像是 Python 2 代码，无法评测：用 Python 3 运行时出现 %1</translation>
    </message>
    <message>
        <source>ran out of stack in a recursion that may never end</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>耗尽了栈空间：递归可能永不终止</translation>
    </message>
    <message>
        <source>has no solution of its own, and uses that of %1: check that file</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation>没有自己的实现，用的是 %1 中的实现：请检查那个文件</translation>
    </message>
    <message>
        <source>crashed by using memory that is not its own</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation>因非法访问内存而崩溃</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>The smallest case that fails: canIWin(%1, %2)</source>
        <translation>最小的出错用例：canIWin(%1, %2)</translation>
    </message>
    <message>
        <source>The right answer is false, and the solution says true.</source>
        <translation>正确答案是 false，而解答给出 true。</translation>
    </message>
    <message>
        <source>The right answer is true, and the solution says false.</source>
        <translation>正确答案是 true，而解答给出 false。</translation>
    </message>
    <message>
        <source>The right answer is true, and the solution gives none.</source>
        <translation>正确答案是 true，而解答没有给出答案。</translation>
    </message>
    <message>
        <source>The right answer is false, and the solution gives none.</source>
        <translation>正确答案是 false，而解答没有给出答案。</translation>
    </message>
    <message>
        <source>Can I Win: not graded yet, through no fault of the solution.</source>
        <translation>我能赢吗：尚未评测，原因不在解答。</translation>
    </message>
    <message>
        <source>Can I Win: the solution does not pass yet.</source>
        <translation>我能赢吗：解答还没有通过。</translation>
    </message>
    <message>
        <source>For the teacher to install</source>
        <translation>需要老师安装</translation>
    </message>
    <message>
        <source>It could not be run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>It does not always answer</source>
        <translation>有时给不出答案</translation>
    </message>
    <message>
        <source>The answers match a known mistake: %1</source>
        <translation>答案符合一种已知错误：%1</translation>
    </message>
    <message>
        <source>Some answers are wrong</source>
        <translation>有些答案是错的</translation>
    </message>
    <message>
        <source>It is too slow on large games</source>
        <translation>在较大的对局上太慢</translation>
    </message>
    <message>
        <source>Print your own calls, and compare. Each result is for the player to pick.</source>
        <translation>请打印出你自己的调用来对比。每个结果都是对轮到的一方而言的。</translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation>出错的地方</translation>
    </message>
    <message>
        <source>Who wins each game</source>
        <translation>每一局谁赢</translation>
    </message>
    <message>
        <source>Grading stopped early, so the larger games were not tried.</source>
        <translation>评测提前停止，较大的对局没有测试。</translation>
    </message>
    <message>
        <source>Each cell is one game. One slip can cost hundreds of them, so their number is no mark.</source>
        <translation>每个格子是一局。一处疏忽就可能错上几百局，所以错的个数不代表成绩。</translation>
    </message>
    <message>
        <source>Each cell is one game, and the solution is right on all of them.</source>
        <translation>每个格子是一局，解答全部正确。</translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>no installed font has every character of the name %1, so some are boxes</source>
        <translation>已安装的字体缺少姓名 %1 中的某些字符，它们会显示为方框</translation>
    </message>
    <message numerus="yes">
        <source>Can I Win: the solution does not pass yet. It was tried on %n games.</source>
        <comment>Can I Win: the solution does not pass yet. It was tried on %n game.</comment>
        <translation>
            <numerusform>我能赢吗：解答尚未通过。已测试 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>the page for %1 is %2, since another file has its usual name</source>
        <translation>%1 的反馈保存为 %2，因为默认的文件名已被别的文件占用</translation>
    </message>
    <message>
        <source>Can I Win: not graded yet.</source>
        <translation>我能赢吗：尚未评测。</translation>
    </message>
    <message numerus="yes">
        <source>Can I Win: the solution passes, on %n games.</source>
        <comment>Can I Win: the solution passes, on %n game.</comment>
        <translation>
            <numerusform>我能赢吗：解答通过，共测试 %n 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why it is not graded</source>
        <translation>未评测的原因</translation>
    </message>
    <message>
        <source>Every game up to max %1 and total %2 is right, so look for what holds only for small numbers, such as a type or a table that is too small, or a shortcut.</source>
        <translation>最大数不超过 %1、目标值不超过 %2 的每一局都答对了，所以请检查只在数据较小时才成立的写法，例如整数类型的范围不够、数组开得太小，或者某个特判。</translation>
    </message>
    <message>
        <source>The smallest that takes a search: canIWin(%1, %2)</source>
        <translation>需要搜索的最小出错用例：canIWin(%1, %2)</translation>
    </message>
    <message>
        <source>A case that fails: canIWin(%1, %2)</source>
        <translation>一个出错的用例：canIWin(%1, %2)</translation>
    </message>
    <message>
        <source>They point to no one known mistake. Follow a small case that fails through the code by hand.</source>
        <translation>从这些答案看不出是哪一种已知错误。请找一个较小的出错用例，手动模拟一遍代码。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Chart: wins by max</source>
        <translation>图表：各最大数的胜局</translation>
    </message>
    <message>
        <source>Chart: picks to the end</source>
        <translation>图表：剩余手数</translation>
    </message>
    <message>
        <source>Chart: winning first picks</source>
        <translation>图表：必胜的第一手</translation>
    </message>
    <message>
        <source>this position is not solved</source>
        <translation>这个局面尚未求解</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>胜负图</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>博弈树</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Memo table</source>
        <translation>备忘录</translation>
    </message>
    <message>
        <source>Work of the algorithms</source>
        <translation>各算法的工作量</translation>
    </message>
    <message>
        <source>Chart: review</source>
        <translation>图表：复盘</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>a file of cases</source>
        <translation>用例文件</translation>
    </message>
    <message>
        <source>cannot read standard input</source>
        <translation>无法读取标准输入</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>the text stops in the middle of a character</source>
        <translation>文本在一个字符的中间中断了</translation>
    </message>
    <message>
        <source>a character is in an unknown encoding; save the file as UTF-8</source>
        <translation>有字符的编码未知；请把文件另存为 UTF-8</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>cannot read %1: it is too large, as %2 can be at most %3</source>
        <translation>无法读取 %1：文件太大，%2最大为 %3</translation>
    </message>
    <message>
        <source>no file name</source>
        <translation>没有文件名</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在的文件夹不存在</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>there is not enough memory to open %1</source>
        <translation>内存不足，无法打开 %1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>它是空的</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON (%2)</source>
        <translation>第 %1 行不是有效的 JSON（%2）</translation>
    </message>
    <message>
        <source>it does not hold a JSON object</source>
        <translation>它的内容不是 JSON 对象</translation>
    </message>
    <message>
        <source>%1 must be an object</source>
        <translation>%1 必须是对象</translation>
    </message>
    <message>
        <source>%1 must be a list</source>
        <translation>%1 必须是列表</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>%1 must be a list of two numbers</source>
        <translation>%1 必须是两个数组成的列表</translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation>%1 必须是 true 或 false</translation>
    </message>
    <message>
        <source>%1 must be text</source>
        <translation>%1 必须是文本</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 必须是 %2 到 %3 之间的数</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>a recovery copy</source>
        <translation>恢复副本</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more copies of unsaved work. Start Can I Win again, even beside this window, to be offered them.</source>
        <comment>There is another copy of unsaved work. Start Can I Win again, even beside this window, to be offered it.</comment>
        <translation>
            <numerusform>还有 %n 份未保存工作的副本。再次启动“我能赢吗”（不必关闭本窗口）即可恢复。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a source file, which is never written over: name another file</source>
        <translation>%1 是源文件，不会被覆盖：请另选文件名</translation>
    </message>
    <message>
        <source>%1 is not a table of marks, so it is not written over: name another file</source>
        <translation>%1 不是成绩表，不会被覆盖：请另选文件名</translation>
    </message>
    <message>
        <source>its name, or its folder&apos;s, is not valid text</source>
        <translation>它或它所在文件夹的名字不是有效的文本</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Take turns picking from %1, as often as you like.</source>
        <translation>双方轮流从 %1 中选数，次数不限。</translation>
    </message>
    <message>
        <source>Take turns picking from %1, each number once.</source>
        <translation>双方轮流从 %1 中选数，每个数只能选一次。</translation>
    </message>
    <message numerus="yes">
        <source>Take turns picking from %1, each up to %n times.</source>
        <comment>Take turns picking from %1, each up to %n time.</comment>
        <translation>
            <numerusform>双方轮流从 %1 中选数，每个数最多选 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Nobody can reach the total</source>
        <translation>谁都达不到目标值</translation>
    </message>
    <message>
        <source>First player has won</source>
        <translation>先手已获胜</translation>
    </message>
    <message>
        <source>Second player has won</source>
        <translation>后手已获胜</translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>Second player wins</source>
        <translation>后手胜</translation>
    </message>
    <message numerus="yes">
        <source>First player wins in %n picks</source>
        <comment>First player wins in %n pick</comment>
        <translation>
            <numerusform>先手 %n 手获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Second player wins in %n picks</source>
        <comment>Second player wins in %n pick</comment>
        <translation>
            <numerusform>后手 %n 手获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未求解</translation>
    </message>
    <message>
        <source>First player wins before any pick</source>
        <translation>先手不用选数就已获胜</translation>
    </message>
    <message>
        <source>Second player wins before any pick</source>
        <translation>后手不用选数就已获胜</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>目标值 %1</translation>
    </message>
    <message>
        <source>Max %1, total %2</source>
        <translation>最大数 %1，目标值 %2</translation>
    </message>
    <message>
        <source>Number %1, total %2</source>
        <translation>数字 %1，目标值 %2</translation>
    </message>
    <message>
        <source>Numbers %1, total %2</source>
        <translation>数字 %1，目标值 %2</translation>
    </message>
    <message>
        <source>%1, unlimited copies</source>
        <comment>%1 names a game</comment>
        <translation>%1，份数不限</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n copies</source>
        <comment>%1, %n copy</comment>
        <translation>
            <numerusform>%1，每个数 %n 份</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, exact total</source>
        <comment>%1 names a game</comment>
        <translation>%1，不得超过目标值</translation>
    </message>
    <message>
        <source>%1, avoid the total</source>
        <comment>%1 names a game</comment>
        <translation>%1，避开目标值</translation>
    </message>
    <message>
        <source>Do not pass %1  ·  no room left</source>
        <translation>不得超过 %1  ·  已无余地</translation>
    </message>
    <message>
        <source>Do not pass %1  ·  no pick fits</source>
        <translation>不得超过 %1  ·  没有数可选</translation>
    </message>
    <message>
        <source>Do not pass %1  ·  room for %2</source>
        <translation>不得超过 %1  ·  还可加 %2</translation>
    </message>
    <message>
        <source>Stay below %1  ·  failed, %2 past it</source>
        <translation>须小于 %1  ·  失败，超出 %2</translation>
    </message>
    <message>
        <source>Stay below %1  ·  failed</source>
        <translation>须小于 %1  ·  失败</translation>
    </message>
    <message>
        <source>Stay below %1  ·  no room left</source>
        <translation>须小于 %1  ·  已无余地</translation>
    </message>
    <message>
        <source>Stay below %1  ·  room for %2</source>
        <translation>须小于 %1  ·  还可加 %2</translation>
    </message>
    <message>
        <source>Reach %1  ·  %2 past it</source>
        <translation>目标值 %1  ·  超出 %2</translation>
    </message>
    <message>
        <source>Reach %1  ·  made</source>
        <translation>目标值 %1  ·  已达到</translation>
    </message>
    <message>
        <source>Reach %1  ·  %2 to go</source>
        <translation>目标值 %1  ·  还差 %2</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <comment>the numbers to pick from</comment>
        <translation>1 到 %1</translation>
    </message>
    <message>
        <source>just %1</source>
        <comment>the only number to pick from</comment>
        <translation>仅有的 %1</translation>
    </message>
    <message>
        <source>The sum may not pass %1; whoever cannot pick loses.</source>
        <translation>累计和不得超过 %1；没有数可选的一方输。</translation>
    </message>
    <message>
        <source>Whoever brings the sum to %1 or past it wins.</source>
        <translation>使累计和达到或超过 %1 的一方获胜。</translation>
    </message>
    <message>
        <source>Whoever brings the sum to %1 or past it loses.</source>
        <translation>使累计和达到或超过 %1 的一方输。</translation>
    </message>
    <message>
        <source>1 to max</source>
        <comment>the numbers to pick from</comment>
        <translation>1 到 max</translation>
    </message>
    <message>
        <source>The sum may not pass the total; whoever cannot pick loses.</source>
        <translation>累计和不得超过目标值；没有数可选的一方输。</translation>
    </message>
    <message>
        <source>Whoever brings the sum to the total or past it wins.</source>
        <translation>使累计和达到或超过目标值的一方获胜。</translation>
    </message>
    <message>
        <source>Whoever brings the sum to the total or past it loses.</source>
        <translation>使累计和达到或超过目标值的一方输。</translation>
    </message>
    <message>
        <source>the max range %1..%2 runs backwards</source>
        <translation>最大数的范围 %1..%2 写反了</translation>
    </message>
    <message>
        <source>the total range %1..%2 runs backwards</source>
        <translation>目标值的范围 %1..%2 写反了</translation>
    </message>
    <message>
        <source>a map holds at most %1 cells, and this one has %2</source>
        <translation>胜负图最多有 %1 个格子，而这张有 %2 个</translation>
    </message>
    <message>
        <source>copies must be from 1 to %1 or unlimited, not %2</source>
        <translation>份数必须在 1 到 %1 之间或不限，不能是 %2</translation>
    </message>
    <message>
        <source>max must be from 1 to %1, not %2</source>
        <translation>最大数必须在 1 到 %1 之间，不能是 %2</translation>
    </message>
    <message>
        <source>a list holds 1 to %1 numbers, not %2</source>
        <translation>列表应有 1 到 %1 个数，不能是 %2 个</translation>
    </message>
    <message>
        <source>a listed number must be from 1 to %1, not %2</source>
        <translation>列出的数必须在 1 到 %1 之间，不能是 %2</translation>
    </message>
    <message>
        <source>%1 is listed twice: list each number once, and set the copies (--copies) to allow repeats</source>
        <translation>%1 列了两次：每个数只列一次，要允许重复请设置份数（--copies）</translation>
    </message>
    <message>
        <source>total must be from %1 to %2, not %3</source>
        <translation>目标值必须在 %1 到 %2 之间，不能是 %3</translation>
    </message>
    <message>
        <source>with unlimited copies the total can be at most %1, not %2</source>
        <translation>份数不限时，目标值最大为 %1，不能是 %2</translation>
    </message>
    <message>
        <source>pick %1 cannot be %2: %3</source>
        <comment>%1 counts the picks, %2 is the number, %3 says why</comment>
        <translation>第 %1 手不能选 %2：%3</translation>
    </message>
    <message>
        <source>the game is already over</source>
        <translation>游戏已经结束</translation>
    </message>
    <message>
        <source>it is not in the pool</source>
        <translation>它不在数字池中</translation>
    </message>
    <message>
        <source>it is already taken</source>
        <translation>它已被选走</translation>
    </message>
    <message>
        <source>every copy is already taken</source>
        <translation>它的每一份都已被选走</translation>
    </message>
    <message>
        <source>it would pass the total</source>
        <translation>会超过目标值</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>达不到</translation>
    </message>
    <message numerus="yes">
        <source>%n numbers</source>
        <comment>%n number</comment>
        <translation>
            <numerusform>%n 个数</numerusform>
        </translation>
    </message>
    <message>
        <source>unlimited</source>
        <comment>of the copies of each number</comment>
        <translation>不限</translation>
    </message>
    <message numerus="yes">
        <source>%n copies</source>
        <comment>%n copy</comment>
        <translation>
            <numerusform>%n 份</numerusform>
        </translation>
    </message>
    <message>
        <source>exact total</source>
        <translation>不得超过目标值</translation>
    </message>
    <message>
        <source>avoid the total</source>
        <translation>避开目标值</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Can I Win</source>
        <translation>我能赢吗</translation>
    </message>
    <message>
        <source>(?:the )?first player</source>
        <comment>a regular expression for how legends and counts name this player</comment>
        <translation>先手</translation>
    </message>
    <message>
        <source>(?:the )?second player|the second(?= [0-9])</source>
        <comment>a regular expression for how legends and counts name this player</comment>
        <translation>后手</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>These answers cannot tell two explanations apart: %1; or %2.</source>
        <translation>仅凭这些答案无法区分两种解释：%1；或者%2。</translation>
    </message>
    <message>
        <source>not worked out, as %1</source>
        <comment>Why an answer is wrong. %1 is an error</comment>
        <translation>未能分析，因为%1</translation>
    </message>
    <message>
        <source>not worked out, as grading was interrupted</source>
        <comment>Why an answer is wrong</comment>
        <translation>未能分析，因为评测被中断</translation>
    </message>
    <message>
        <source>at %1, %2 wrong</source>
        <comment>Beside a progress bar</comment>
        <translation>进行到 %1，已错 %2 个</translation>
    </message>
    <message>
        <source>asking again</source>
        <comment>Beside a progress bar</comment>
        <translation>正在重新测试</translation>
    </message>
    <message>
        <source>Asked about %1 alone, it is right: its answer depends on the games before.</source>
        <translation>单独测试 %1 时它是对的：它的答案受之前对局的影响。</translation>
    </message>
    <message>
        <source>checking for a memo</source>
        <comment>Beside a progress bar</comment>
        <translation>正在检查有无备忘录</translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>cannot write a temporary file in %1</source>
        <translation>无法在 %1 中写入临时文件</translation>
    </message>
    <message>
        <source>%1 must be a max, a total and an answer</source>
        <translation>%1 必须是最大数、目标值和答案</translation>
    </message>
    <message>
        <source>it is not a report of grade --json: it lacks %1</source>
        <translation>它不是 grade --json 生成的报告：缺少 %1</translation>
    </message>
    <message>
        <source>it was written by a newer Can I Win</source>
        <translation>它是由更新版本的“我能赢吗”写入的</translation>
    </message>
    <message>
        <source>%1 must be the number of %2</source>
        <comment>Both are keys of a file</comment>
        <translation>%1 必须等于 %2 的个数</translation>
    </message>
    <message>
        <source>a report</source>
        <comment>The kind of file that is too large</comment>
        <translation>报告</translation>
    </message>
    <message>
        <source>So far no cell has an answer</source>
        <translation>目前还没有格子得到答案</translation>
    </message>
    <message numerus="yes">
        <source>So far %n cells got no answer</source>
        <comment>So far %n cell got no answer</comment>
        <translation>
            <numerusform>目前有 %n 个格子没有得到答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far 1 of %n cells is wrong</source>
        <comment>So far 1 of %n cell is wrong</comment>
        <translation>
            <numerusform>目前 %n 个格子中有 1 个是错的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far 1 of %n cells is wrong, and %2 more got no answer</source>
        <comment>So far 1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation>
            <numerusform>目前 %n 个格子中有 1 个是错的，另有 %2 个没有得到答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far %1 of %n cells are wrong</source>
        <comment>So far %1 of %n cell is wrong</comment>
        <translation>
            <numerusform>目前 %n 个格子中有 %1 个是错的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far %1 of %n cells are wrong, and %2 more got no answer</source>
        <comment>So far %1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation>
            <numerusform>目前 %n 个格子中有 %1 个是错的，另有 %2 个没有得到答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells got no answer</source>
        <comment>%n cell got no answer</comment>
        <translation>
            <numerusform>%n 个格子没有得到答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>0 of %n cells are wrong: the solution passes</source>
        <comment>0 of %n cell is wrong: the solution passes</comment>
        <translation>
            <numerusform>%n 个格子全部正确：解答通过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>0 of %n cells are wrong, but the solution is too slow</source>
        <comment>0 of %n cell is wrong, but the solution is too slow</comment>
        <translation>
            <numerusform>%n 个格子全部正确，但解答太慢</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>0 of %n cells are wrong, but the solution fails</source>
        <comment>0 of %n cell is wrong, but the solution fails</comment>
        <translation>
            <numerusform>%n 个格子中没有错的，但解答未通过</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n cells is wrong</source>
        <comment>1 of %n cell is wrong</comment>
        <translation>
            <numerusform>%n 个格子中有 1 个是错的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n cells is wrong, and %2 more got no answer</source>
        <comment>1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation>
            <numerusform>%n 个格子中有 1 个是错的，另有 %2 个没有得到答案</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cells are wrong</source>
        <comment>%1 of %n cell is wrong</comment>
        <translation>
            <numerusform>%n 个格子中有 %1 个是错的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cells are wrong, and %2 more got no answer</source>
        <comment>%1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation>
            <numerusform>%n 个格子中有 %1 个是错的，另有 %2 个没有得到答案</numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message numerus="yes">
        <source>Interrupted with %n cells unchecked.</source>
        <comment>Interrupted with %n cell unchecked.</comment>
        <translation>
            <numerusform>已中断，还有 %n 个格子未检查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped with %n cells unchecked.</source>
        <comment>Stopped with %n cell unchecked.</comment>
        <translation>
            <numerusform>已停止，还有 %n 个格子未检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未评测</translation>
    </message>
    <message>
        <source>The solution does not load</source>
        <translation>解答无法加载</translation>
    </message>
    <message>
        <source>The answers match a known mistake: %1.</source>
        <translation>答案符合一种已知错误：%1。</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>%2 is the last of a list of mistakes</comment>
        <translation>%1，以及%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>A list of mistakes</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The solution %1.</source>
        <comment>%1 is a message of Faults</comment>
        <translation>解答%1。</translation>
    </message>
    <message>
        <source>At %1 the program %2.</source>
        <comment>%1 is a game, and %2 a message of Faults</comment>
        <translation>对于 %1，程序%2。</translation>
    </message>
    <message>
        <source>The program %2, at about %1. Given one case at a time, it does not.</source>
        <comment>%1 is a game, and %2 a message of Faults</comment>
        <translation>大约在 %1 时，程序%2。每次只给一个用例则不会这样。</translation>
    </message>
    <message>
        <source>The smallest wrong one is %1: the right answer is false, not true.</source>
        <translation>最小的出错用例是 %1：正确答案是 false，而不是 true。</translation>
    </message>
    <message>
        <source>The smallest wrong one is %1: the right answer is true, not false.</source>
        <translation>最小的出错用例是 %1：正确答案是 true，而不是 false。</translation>
    </message>
    <message>
        <source>It did not finish a few games up to %1 in time. A memo of the positions already solved, keyed by the used numbers, makes them quick.</source>
        <translation>有几局（最大到 %1）未能在时限内算完。以已选数字的集合为键，把算过的局面的结果存入备忘录，就会快得多。</translation>
    </message>
    <message>
        <source>Its error output ends:</source>
        <translation>标准错误输出（stderr）的末尾是：</translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>The slowest batch, %1 to %2, took %3 s.</source>
        <translation>最慢的一批是 %1 到 %2，用时 %3 秒。</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n solutions, and the last was graded: %1.</source>
        <comment>The file has %n solution, and it was graded: %1.</comment>
        <translation>
            <numerusform>文件中有 %n 份解答，评测的是最后一份：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n solutions, and this one was graded: %1.</source>
        <comment>The file has %n solution, and this one was graded: %1.</comment>
        <translation>
            <numerusform>文件中有 %n 份解答，评测的是这一份：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>A function, and its line</comment>
        <translation>%2的 %1</translation>
    </message>
    <message>
        <source>The compiler %1.</source>
        <comment>%1 is a message of Faults</comment>
        <translation>编译器%1。</translation>
    </message>
    <message>
        <source>a solution with its headers</source>
        <comment>The kind of file that is too large</comment>
        <translation>解答连同头文件</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <comment>%2 is a compiler&apos;s message</comment>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>This is not a Jupyter notebook: %1</source>
        <translation>这不是 Jupyter 笔记本：%1</translation>
    </message>
    <message>
        <source>line %1 of cell %2</source>
        <comment>Of a notebook</comment>
        <translation>单元格 %2 的第 %1 行</translation>
    </message>
    <message>
        <source>line %1</source>
        <comment>Of a source file</comment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>grading %1 needs %2, which is not installed on this computer: install %3</source>
        <comment>%1 is a programming language</comment>
        <translation>评测 %1 需要 %2，而这台电脑没有安装：请安装 %3</translation>
    </message>
    <message>
        <source>cannot grade %1: it %2</source>
        <comment>%1 is a file, and %2 a message of Faults</comment>
        <translation>无法评测 %1：它%2</translation>
    </message>
    <message>
        <source>grading %1 needs %2, and this computer&apos;s %3 does not work for it</source>
        <comment>%1 is a programming language</comment>
        <translation>评测 %1 需要 %2，而这台电脑上的 %3 不可用</translation>
    </message>
    <message>
        <source>a solution</source>
        <comment>The kind of file that is too large</comment>
        <translation>解答</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>a driver</source>
        <comment>The kind of file that is too large</comment>
        <translation>评测驱动代码</translation>
    </message>
    <message>
        <source>the solution needs the package %1, which is not installed on this computer: install it</source>
        <translation>解答需要软件包 %1，而这台电脑没有安装：请安装它</translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: that takes Linux 5.13 or later, with Landlock turned on.</source>
        <translation>这里无法隔离运行解答：需要 Linux 5.13 或更高版本，并启用 Landlock。</translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: a trial program got out.</source>
        <translation>这里无法隔离运行解答：试验程序突破了隔离。</translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: the system refuses to confine a trial program.</source>
        <translation>这里无法隔离运行解答：系统拒绝隔离试验程序。</translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: that takes Linux.</source>
        <translation>这里无法隔离运行解答：需要 Linux。</translation>
    </message>
    <message>
        <source>trying larger games</source>
        <comment>Beside a progress bar</comment>
        <translation>正在测试更大的对局</translation>
    </message>
    <message>
        <source>cannot grade %1: %2</source>
        <comment>%1 is a file, and %2 why</comment>
        <translation>无法评测 %1：%2</translation>
    </message>
    <message>
        <source>%1 is an archive: unpack it first, and give the folder</source>
        <translation>%1 是压缩包：请先解压，再指定解压后的文件夹</translation>
    </message>
    <message>
        <source>The time for larger games ran out at %1, which is no fault.</source>
        <translation>测试较大的对局时，测到 %1 就用完了预留的时间，这不算解答的错误。</translation>
    </message>
    <message>
        <source>Every game that takes a search gets the answer true.</source>
        <translation>所有需要搜索的对局，得到的答案都是 true。</translation>
    </message>
    <message>
        <source>Every game that takes a search gets the answer false.</source>
        <translation>所有需要搜索的对局，得到的答案都是 false。</translation>
    </message>
    <message>
        <source>The smallest that takes a search is %1: the right answer is false, not true.</source>
        <translation>其中需要搜索的最小用例是 %1：正确答案是 false，而不是 true。</translation>
    </message>
    <message>
        <source>The smallest that takes a search is %1: the right answer is true, not false.</source>
        <translation>其中需要搜索的最小用例是 %1：正确答案是 true，而不是 false。</translation>
    </message>
    <message>
        <source>The compiler warns at line %1: %2.</source>
        <translation>编译器对第 %1 行给出警告：%2。</translation>
    </message>
    <message>
        <source>there is no file or folder called %1</source>
        <translation>没有名为 %1 的文件或文件夹</translation>
    </message>
    <message>
        <source>cannot grade %1: a source file ends in one of %2</source>
        <translation>无法评测 %1：源文件的扩展名应为 %2 之一</translation>
    </message>
    <message>
        <source>Grading goes on; Ctrl-C reports on it so far.</source>
        <translation>评测仍在继续；按 Ctrl-C 可得到目前为止的报告。</translation>
    </message>
    <message>
        <source>This one runs with your own rights.</source>
        <translation>这份解答将以你的权限运行。</translation>
    </message>
    <message>
        <source>With --unconfined they run with your own rights, and can read, change and send whatever you can.</source>
        <translation>加上 --unconfined 后，解答将以你的权限运行，凡是你能读取、修改和发送的内容，它们也都能。</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The game</source>
        <translation>游戏规则</translation>
    </message>
    <message>
        <source>Two players take turns picking from 1 to &lt;i&gt;max&lt;/i&gt;, each number at most once. Every pick adds to one shared sum, and whoever brings it to the &lt;i&gt;total&lt;/i&gt; or past it wins. If all the numbers together fall short, the total is &lt;i&gt;unreachable&lt;/i&gt;. Game → Rules offers other numbers, copies and goals.</source>
        <translation>两名玩家轮流从 1 到&lt;b&gt;最大数&lt;/b&gt;中选数，每个数最多选一次。选出的数都加到同一个累计和上，使它达到或超过&lt;b&gt;目标值&lt;/b&gt;的一方获胜。如果所有数加起来也不够，目标值就&lt;b&gt;达不到&lt;/b&gt;。“游戏 → 规则”中可以改用其他数字、份数和胜负条件。</translation>
    </message>
    <message>
        <source>Everywhere, &lt;b&gt;blue&lt;/b&gt; means that the first player wins and &lt;b&gt;orange&lt;/b&gt; that the second does. “Wins in 7 picks” counts both players&apos; picks, with the winner hurrying and the loser delaying.</source>
        <translation>无论在哪里，&lt;b&gt;蓝色&lt;/b&gt;都表示先手胜，&lt;b&gt;橙色&lt;/b&gt;都表示后手胜。“7 手获胜”按双方合计，其中胜方尽快取胜，负方尽量拖延。</translation>
    </message>
    <message>
        <source>The views</source>
        <translation>各个视图</translation>
    </message>
    <message>
        <source>&lt;b&gt;Map.&lt;/b&gt; Every game at once: total across, max up. Click a cell to play it. The wheel zooms, and so does dragging out a region. Once zoomed, dragging pans. &lt;b&gt;Ask&lt;/b&gt; tests a condition on every game. Right-click a cell, a tile or a node to label it.</source>
        <translation>&lt;b&gt;胜负图。&lt;/b&gt;一眼看到所有对局：横轴是目标值，纵轴是最大数。点击格子即可玩这一局。滚动滚轮或拖出一个区域可以放大，放大后拖动可以平移。&lt;b&gt;提问&lt;/b&gt;会在每一局上检验一个条件。右键点击格子、数字牌或节点可以添加标注。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Board.&lt;/b&gt; Click a tile or type its number. Either side can be a human or the computer. Click an earlier pick to go back to it.</source>
        <translation>&lt;b&gt;棋盘。&lt;/b&gt;点击数字牌，或键入它的数字。双方都可以由人或电脑来下。点击之前的某一手可以回到那里。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Tree.&lt;/b&gt; What can follow the board&apos;s position. Click a node to unfold it; double-click to put it on the board.</source>
        <translation>&lt;b&gt;博弈树。&lt;/b&gt;棋盘上的局面之后的各种变化。单击节点可以展开，双击可以把它摆到棋盘上。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Why&lt;/b&gt; explains the position. &lt;b&gt;Charts&lt;/b&gt; plots the map&apos;s numbers. &lt;b&gt;Algorithms&lt;/b&gt; steps through the textbook solutions. &lt;b&gt;Review&lt;/b&gt; finds the pick that threw a win away. &lt;b&gt;Cases&lt;/b&gt; judges a pasted list. &lt;b&gt;Notes&lt;/b&gt; holds a slide&apos;s title and text.</source>
        <translation>&lt;b&gt;原因&lt;/b&gt;解释当前局面。&lt;b&gt;图表&lt;/b&gt;画出胜负图中的数据。&lt;b&gt;算法&lt;/b&gt;逐步演示教科书中的解法。&lt;b&gt;复盘&lt;/b&gt;找出葬送胜局的一手。&lt;b&gt;用例&lt;/b&gt;判定粘贴进来的列表。&lt;b&gt;讲解&lt;/b&gt;存放幻灯片的文字。</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>在课堂上</translation>
    </message>
    <message>
        <source>&lt;b&gt;Hide answers&lt;/b&gt; lets the class predict; then reveal cells and nodes one at a time. &lt;b&gt;Challenge&lt;/b&gt; deals games to judge. &lt;b&gt;Export&lt;/b&gt; makes a figure of a view, and &lt;b&gt;Ctrl+M&lt;/b&gt; starts a new slide from what is on show. &lt;b&gt;F5&lt;/b&gt; presents the slides: Page Down reveals and goes on, Page Up goes back, B blanks the screen, F5 resets a slide and Esc ends.</source>
        <translation>&lt;b&gt;隐藏答案&lt;/b&gt;可以让全班先猜，再逐个揭晓格子和节点。&lt;b&gt;挑战&lt;/b&gt;会给出对局让你判断。&lt;b&gt;导出&lt;/b&gt;把视图做成图片，&lt;b&gt;Ctrl+M&lt;/b&gt; 用当前显示的内容新建幻灯片。&lt;b&gt;F5&lt;/b&gt; 开始放映：Page Down 揭晓并前进，Page Up 后退，B 黑屏，F5 重置幻灯片，Esc 结束。</translation>
    </message>
    <message>
        <source>Pick that number</source>
        <translation>选这个数</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move about the map, tiles or tree</source>
        <translation>在胜负图、数字牌或博弈树上移动</translation>
    </message>
    <message>
        <source>Zoom or fit the map or tree</source>
        <translation>缩放胜负图或博弈树，或使其适合窗口</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>空格、回车</translation>
    </message>
    <message>
        <source>Unfold a node, put it on the board</source>
        <translation>展开节点，把它摆到棋盘上</translation>
    </message>
    <message>
        <source>Root the tree at a node, at the board</source>
        <translation>以节点为根，以棋盘局面为根</translation>
    </message>
    <message>
        <source>Space, O, N</source>
        <translation>空格、O、N</translation>
    </message>
    <message>
        <source>Algorithms: play, step over, next hit</source>
        <translation>算法：播放、单步跳过、下次命中</translation>
    </message>
    <message>
        <source>Type a max or a total</source>
        <translation>输入最大数或目标值</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>撤销、重做</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Hint, play the best pick</source>
        <translation>提示、下最佳的一手</translation>
    </message>
    <message>
        <source>Show every tile&apos;s value</source>
        <translation>显示每张数字牌的胜负</translation>
    </message>
    <message>
        <source>Pause the computer</source>
        <translation>暂停电脑</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Ask the map</source>
        <translation>向胜负图提问</translation>
    </message>
    <message>
        <source>Practice: ten tasks that are checked</source>
        <translation>练习：十道自动判题的题目</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Reveal the board&apos;s position</source>
        <translation>揭晓棋盘上的局面</translation>
    </message>
    <message>
        <source>Fill the window with this view</source>
        <translation>用这个视图填满窗口</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Go to the next view</source>
        <translation>转到下一个视图</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+7</source>
        <translation>Ctrl+1 至 Ctrl+7</translation>
    </message>
    <message>
        <source>Go to a tab</source>
        <translation>转到标签页</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>新建幻灯片</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Export, copy or print</source>
        <translation>导出、复制或打印</translation>
    </message>
    <message>
        <source>Open, save a lesson</source>
        <translation>打开、保存课件</translation>
    </message>
    <message>
        <source>Cancel solving, or undo F4 on a lone slide</source>
        <translation>取消求解；只有一张幻灯片时撤销 F4</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Guide to Can I Win %1</source>
        <translation>“我能赢吗”%1 使用指南</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <comment>%1 names an option or a field</comment>
        <translation>%1 必须是整数，不能是 %2</translation>
    </message>
    <message>
        <source>%1 is far out of range: %2</source>
        <comment>%1 names an option or a field</comment>
        <translation>%1 远远超出范围：%2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <comment>%1 names an option or a field</comment>
        <translation>%1 必须在 %2 到 %3 之间，不能是 %4</translation>
    </message>
    <message>
        <source>max</source>
        <comment>the largest number of a game</comment>
        <translation>最大数</translation>
    </message>
    <message>
        <source>total</source>
        <comment>the target of a game</comment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>each number in %1</source>
        <translation>%1 中的每个数</translation>
    </message>
    <message>
        <source>%1 must be cells such as 10:40, max then total, not %2</source>
        <comment>%1 names an option or a field</comment>
        <translation>%1 必须是 10:40 这样的格子（先最大数，后目标值），不能是 %2</translation>
    </message>
    <message>
        <source>each max in %1</source>
        <translation>%1 中的每个最大数</translation>
    </message>
    <message>
        <source>each total in %1</source>
        <translation>%1 中的每个目标值</translation>
    </message>
    <message>
        <source>the list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>copies, unless unlimited,</source>
        <translation>份数（除非不限）</translation>
    </message>
    <message>
        <source>%1 must be a size such as 512M or 4G, not %2</source>
        <comment>%1 names an option or a field</comment>
        <translation>%1 必须是 512M 或 4G 这样的大小，不能是 %2</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>%1 must name cells as max:total, such as 9:35 or 8..12:30..45, not %2</source>
        <translation>%1 必须用“最大数:目标值”指明格子，如 9:35 或 8..12:30..45，不能是 %2</translation>
    </message>
    <message>
        <source>%1 runs backwards</source>
        <translation>%1 写反了</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>the number in %1</source>
        <translation>%1 中的数字</translation>
    </message>
    <message>
        <source>%1 must name a node as start, or by its picks such as 3,8, not %2</source>
        <translation>%1 必须用 start 或 3,8 这样的着法指明节点，不能是 %2</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>选了 %1 之后</translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>slack %1</source>
        <translation>余量 %1</translation>
    </message>
    <message>
        <source>slack %1 to %2</source>
        <translation>余量 %1 到 %2</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>目标值 %1</translation>
    </message>
    <message>
        <source>totals %1 to %2</source>
        <translation>目标值 %1 到 %2</translation>
    </message>
    <message>
        <source>max %1, %2</source>
        <comment>%2 is a total or a slack, or a range of them</comment>
        <translation>最大数 %1，%2</translation>
    </message>
    <message>
        <source>max %1 to %2, %3</source>
        <comment>%3 is a total or a slack, or a range of them</comment>
        <translation>最大数 %1 到 %2，%3</translation>
    </message>
    <message>
        <source>a slide or a figure has at most %1 labels, not %2</source>
        <translation>一张幻灯片或图最多有 %1 个标注，不能是 %2 个</translation>
    </message>
    <message>
        <source>the label at %1 has no text</source>
        <translation>位于“%1”的标注没有文字</translation>
    </message>
    <message>
        <source>a label has at most %1 characters, and the one at %2 has %3</source>
        <translation>标注最多有 %1 个字符，而位于“%2”的标注有 %3 个</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message numerus="yes">
        <source>No room for %n more labels</source>
        <comment>No room for %n more label</comment>
        <translation>
            <numerusform>还有 %n 个标注放不下</numerusform>
        </translation>
    </message>
    <message>
        <source>the label at %1 is left out, because the figure does not show that place</source>
        <translation>位于“%1”的标注已省略，因为图中没有显示那个位置</translation>
    </message>
    <message>
        <source>no installed font has every character of the label at %1, so some are boxes</source>
        <translation>已安装的字体缺少位于“%1”的标注中的某些字符，它们会显示为方框</translation>
    </message>
    <message numerus="yes">
        <source>the key has no room for %n labels; use a larger size or smaller type</source>
        <comment>the key has no room for %n label; use a larger size or smaller type</comment>
        <translation>
            <numerusform>标注列表中有 %n 个标注放不下；请加大尺寸或减小字号</numerusform>
        </translation>
    </message>
    <message>
        <source>Label (%1): “%2”.</source>
        <comment>%1 is its place</comment>
        <translation>标注（%1）：“%2”。</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Python 3.8 or later</source>
        <translation>Python 3.8 或更高版本</translation>
    </message>
    <message>
        <source>C++</source>
        <translation>C++</translation>
    </message>
    <message>
        <source>g++ or clang++</source>
        <translation>g++ 或 clang++</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>a JDK, version 11 or later</source>
        <translation>JDK 11 或更高版本</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Node.js 14 or later</source>
        <translation>Node.js 14 或更高版本</translation>
    </message>
    <message>
        <source>a Jupyter notebook</source>
        <translation>Jupyter 笔记本</translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>First player wins</source>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>Second player wins</source>
        <translation>后手胜</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>谁赢</translation>
    </message>
    <message>
        <source>Who wins with best play?</source>
        <translation>双方都下得最好时谁赢？</translation>
    </message>
    <message>
        <source>Picks to the end</source>
        <translation>剩余手数</translation>
    </message>
    <message>
        <source>How many picks does best play take?</source>
        <translation>双方都下得最好时要下几手？</translation>
    </message>
    <message>
        <source>picks to the end</source>
        <translation>剩余手数</translation>
    </message>
    <message>
        <source>picks, first player wins</source>
        <translation>手，先手胜</translation>
    </message>
    <message>
        <source>picks, second player wins</source>
        <translation>手，后手胜</translation>
    </message>
    <message>
        <source>Winning first picks</source>
        <translation>必胜的第一手</translation>
    </message>
    <message>
        <source>How many first picks win?</source>
        <translation>有几种必胜的第一手？</translation>
    </message>
    <message>
        <source>winning first picks</source>
        <translation>必胜第一手的个数</translation>
    </message>
    <message numerus="yes">
        <source>%n first picks win</source>
        <comment>only one first pick wins</comment>
        <translation>
            <numerusform>有 %n 种必胜的第一手</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one first pick wins</source>
        <translation>只有一种第一手必胜</translation>
    </message>
    <message>
        <source>first picks win</source>
        <translation>种必胜的第一手</translation>
    </message>
    <message>
        <source>Won before any pick</source>
        <translation>不用选数就已获胜</translation>
    </message>
    <message>
        <source>None: the second player wins</source>
        <translation>没有：后手胜</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Which games does a strategy explain?</source>
        <translation>哪些对局能用策略解释？</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>错误答案</translation>
    </message>
    <message>
        <source>Where the solution is wrong</source>
        <translation>解答错在哪里</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>%1 must be two numbers, across and down</source>
        <translation>%1 必须是两个数：横向和纵向</translation>
    </message>
    <message>
        <source>it is not a lesson: it lacks &quot;format&quot;: &quot;caniwin-lesson&quot;</source>
        <translation>它不是课件：缺少 &quot;format&quot;: &quot;caniwin-lesson&quot;</translation>
    </message>
    <message>
        <source>it was saved by a newer Can I Win, in format version %1; this one reads up to version %2</source>
        <translation>它是由更新版本的“我能赢吗”保存的，格式版本为 %1；本程序最高能读取版本 %2</translation>
    </message>
    <message>
        <source>rules has both max and numbers</source>
        <translation>rules 中同时有 max 和 numbers</translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>a range in %1 runs backwards</source>
        <translation>%1 中有一个范围写反了</translation>
    </message>
    <message>
        <source>trace.versus cannot be sweep, which makes no calls</source>
        <translation>trace.versus 不能是 sweep，它不做调用</translation>
    </message>
    <message>
        <source>trace.engine cannot be sweep, which has no trace</source>
        <translation>trace.engine 不能是 sweep，它没有运行过程可看</translation>
    </message>
    <message>
        <source>slides must be a list of 1 to %1 slides, and has %2</source>
        <translation>slides 必须是 1 到 %1 张幻灯片的列表，而它有 %2 张</translation>
    </message>
    <message>
        <source>on slide %1, %2</source>
        <translation>在第 %1 张幻灯片上，%2</translation>
    </message>
    <message>
        <source>a lesson file</source>
        <translation>课件文件</translation>
    </message>
    <message>
        <source>this lesson takes %1, and a lesson file can be at most %2: shorten the notes or collapse some of the tree</source>
        <translation>这份课件有 %1，而课件文件最大为 %2：请缩短讲解，或折叠博弈树的一部分</translation>
    </message>
    <message>
        <source>a lesson has 1 to %1 slides</source>
        <translation>一份课件应有 1 到 %1 张幻灯片</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>no installed font has every character of the title and notes, so some are boxes</source>
        <translation>已安装的字体缺少标题和讲解中的某些字符，它们会显示为方框</translation>
    </message>
    <message>
        <source>some type is too small to read in print; show less</source>
        <translation>有些文字太小，印出来看不清；请少显示一些</translation>
    </message>
    <message>
        <source>Private:</source>
        <comment>over the teacher&apos;s own notes</comment>
        <translation>私人备注：</translation>
    </message>
    <message>
        <source>the %1 tab of slide %2 cannot be drawn here, so the board stands in for it</source>
        <translation>第 %2 张幻灯片的“%1”标签页无法在这里绘制，改用棋盘代替</translation>
    </message>
    <message>
        <source>slide %1 shows only its board, with no answers: %2</source>
        <translation>第 %1 张幻灯片只显示棋盘，没有答案：%2</translation>
    </message>
    <message>
        <source>Slides, as a PDF</source>
        <translation>幻灯片 PDF</translation>
    </message>
    <message>
        <source>Handout with the notes</source>
        <translation>带讲解的讲义</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>the words do not fit, and end in an ellipsis; shorten them, or add a slide</source>
        <translation>文字放不下，以省略号结尾；请缩短文字，或增加一张幻灯片</translation>
    </message>
    <message>
        <source>no installed font has every character of the notes, so some are boxes</source>
        <translation>已安装的字体缺少讲解中的某些字符，它们会显示为方框</translation>
    </message>
    <message>
        <source>the type leaves no room for the view</source>
        <translation>文字占满了空间，视图放不下</translation>
    </message>
    <message>
        <source>a view has detail too small to make out; show less of it</source>
        <translation>视图中有些细节小得看不清；请少显示一些</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>a slide&apos;s number, and how many there are</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Presenting a lesson</source>
        <comment>why the screen stays awake</comment>
        <translation>正在放映课件</translation>
    </message>
    <message>
        <source>a line of code is too long, and is broken; shorten it</source>
        <translation>有一行代码太长，被折成了多行；请缩短它</translation>
    </message>
    <message>
        <source>%1 must be a list of two names</source>
        <translation>%1 必须是两个名字组成的列表</translation>
    </message>
    <message>
        <source>the link to %1 is not kept, because it leads neither to the web nor to mail</source>
        <translation>指向 %1 的链接没有保留，因为它既不是网址也不是邮件地址</translation>
    </message>
    <message>
        <source>the picture %1 is left out, because notes hold only words</source>
        <translation>图片 %1 已略去，因为讲解中只能有文字</translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>picks</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>opened nodes</source>
        <translation>展开的节点</translation>
    </message>
    <message>
        <source>stops</source>
        <comment>the chosen steps of a trace</comment>
        <translation>停留点</translation>
    </message>
    <message>
        <source>revealed answers</source>
        <translation>已揭晓的答案</translation>
    </message>
    <message>
        <source>marked cells</source>
        <translation>圈出的格子</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>That took the slide&apos;s %1. Undo (%2) goes back.</source>
        <comment>%1 lists the other messages of this context</comment>
        <translation>这清除了幻灯片的%1。撤销（%2）即可恢复。</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>No game matches.</source>
        <translation>没有符合条件的对局。</translation>
    </message>
    <message numerus="yes">
        <source>%n games match, and the first player wins them all.</source>
        <comment>%n game matches, and the first player wins it.</comment>
        <translation>
            <numerusform>%n 局符合条件，全部是先手胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match, and the second player wins them all.</source>
        <comment>%n game matches, and the second player wins it.</comment>
        <translation>
            <numerusform>%n 局符合条件，全部是后手胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match. Who wins them?</source>
        <comment>%n game matches. Who wins it?</comment>
        <translation>
            <numerusform>%n 局符合条件。它们谁赢？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match, and none is solved yet.</source>
        <comment>%n game matches, and it is not solved yet.</comment>
        <translation>
            <numerusform>%n 局符合条件，都还没有求解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match: the first player wins %1, the second %2.</source>
        <comment>%n game matches: the first player wins %1, the second %2.</comment>
        <translation>
            <numerusform>%n 局符合条件：先手胜 %1 局，后手胜 %2 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match: the first player wins %1, the second %2, with %3 still hidden.</source>
        <comment>%n game matches: the first player wins %1, the second %2, with %3 still hidden.</comment>
        <translation>
            <numerusform>%n 局符合条件：先手胜 %1 局，后手胜 %2 局，还有 %3 局未揭晓。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match: the first player wins %1, the second %2, with %3 still unsolved.</source>
        <comment>%n game matches: the first player wins %1, the second %2, with %3 still unsolved.</comment>
        <translation>
            <numerusform>%n 局符合条件：先手胜 %1 局，后手胜 %2 局，还有 %3 局未求解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n games it depends on a hidden answer.</source>
        <comment>For %n game it depends on a hidden answer.</comment>
        <translation>
            <numerusform>有 %n 局取决于隐藏的答案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n games it depends on what is not solved yet.</source>
        <comment>For %n game it depends on what is not solved yet.</comment>
        <translation>
            <numerusform>有 %n 局取决于尚未求解的结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>Smallest exception: total %2</source>
        <translation>最小的例外：目标值 %2</translation>
    </message>
    <message>
        <source>Smallest exception: max %1, total %2</source>
        <translation>最小的例外：最大数 %1，目标值 %2</translation>
    </message>
    <message>
        <source>with unlimited copies the pool has no sum, so the map cannot run across the slack</source>
        <translation>份数不限时数字池没有总和，所以胜负图不能以余量为横轴</translation>
    </message>
    <message>
        <source>a list&apos;s map has one row, which is neither even nor odd</source>
        <translation>数字列表的胜负图只有一行，不分奇偶</translation>
    </message>
    <message>
        <source>the map&apos;s only row, max %1, is not even</source>
        <translation>胜负图唯一的一行（最大数 %1）不是偶数</translation>
    </message>
    <message>
        <source>the map&apos;s only row, max %1, is not odd</source>
        <translation>胜负图唯一的一行（最大数 %1）不是奇数</translation>
    </message>
    <message>
        <source>total</source>
        <comment>an axis</comment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>slack</source>
        <comment>an axis: the pool&apos;s sum minus the total</comment>
        <translation>余量</translation>
    </message>
    <message>
        <source>max</source>
        <comment>an axis: the largest number</comment>
        <translation>最大数</translation>
    </message>
    <message>
        <source>even max</source>
        <comment>an axis</comment>
        <translation>最大数（偶数）</translation>
    </message>
    <message>
        <source>odd max</source>
        <comment>an axis</comment>
        <translation>最大数（奇数）</translation>
    </message>
    <message>
        <source>First player wins:</source>
        <comment>in a legend</comment>
        <translation>先手胜：</translation>
    </message>
    <message>
        <source>Second player wins:</source>
        <comment>in a legend</comment>
        <translation>后手胜：</translation>
    </message>
    <message numerus="yes">
        <source>Answered wrongly: %n cells</source>
        <comment>Answered wrongly: %n cell</comment>
        <translation>
            <numerusform>答错：%n 个格子</numerusform>
        </translation>
    </message>
    <message>
        <source>total %1 to %2</source>
        <comment>what runs across a map</comment>
        <translation>目标值 %1 到 %2</translation>
    </message>
    <message>
        <source>slack (the pool’s sum minus the total) %1 to %2</source>
        <comment>what runs across a map</comment>
        <translation>余量（数字池总和减目标值）%1 到 %2</translation>
    </message>
    <message>
        <source>A strip of games, with %3 across.</source>
        <translation>一行对局，横轴为%3。</translation>
    </message>
    <message>
        <source>A map of games, with max %1 to %2 up and %3 across.</source>
        <translation>胜负图，纵轴为最大数 %1 到 %2，横轴为%3。</translation>
    </message>
    <message>
        <source>A map of games, with even max %1 to %2 up and %3 across.</source>
        <translation>胜负图，纵轴为 %1 到 %2 的偶数最大数，横轴为%3。</translation>
    </message>
    <message>
        <source>A map of games, with odd max %1 to %2 up and %3 across.</source>
        <translation>胜负图，纵轴为 %1 到 %2 的奇数最大数，横轴为%3。</translation>
    </message>
    <message>
        <source>The second player wins at these totals: %1.</source>
        <translation>后手在这些目标值获胜：%1。</translation>
    </message>
    <message>
        <source>The second player wins these, as (max, total): %1.</source>
        <translation>后手在这些（最大数, 目标值）获胜：%1。</translation>
    </message>
    <message>
        <source>Shades show the %1, from %2 to %3.</source>
        <comment>%1 is a quantity</comment>
        <translation>颜色深浅表示%1，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Colours show the proofs, which explain %1 of the first player’s wins and %2 of the second’s.</source>
        <translation>颜色表示证明，它们解释了先手的 %1 个胜局和后手的 %2 个胜局。</translation>
    </message>
    <message>
        <source>%1 is marked.</source>
        <comment>%1 is a game</comment>
        <translation>%1 已圈出。</translation>
    </message>
    <message>
        <source>%1 is marked: %2.</source>
        <comment>a game, and who wins it</comment>
        <translation>%1 已圈出：%2。</translation>
    </message>
    <message>
        <source>Signs show where the rule that multiples of max + 1 lose holds, and where it fails.</source>
        <translation>记号表示“max + 1 的倍数必败”在哪里成立、在哪里不成立。</translation>
    </message>
    <message>
        <source>Where %1  ·  %2</source>
        <comment>a condition, and what was found</comment>
        <translation>条件 %1  ·  %2</translation>
    </message>
    <message numerus="yes">
        <source>Of %n games that can be played, the first player wins %1 and the second %2.</source>
        <comment>Of %n game that can be played, the first player wins %1 and the second %2.</comment>
        <translation>
            <numerusform>在可以玩的 %n 局中，先手胜 %1 局，后手胜 %2 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer is hidden for %n games.</source>
        <comment>The answer is hidden for %n game.</comment>
        <translation>
            <numerusform>有 %n 局的答案已隐藏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no answer yet for %n games.</source>
        <comment>There is no answer yet for %n game.</comment>
        <translation>
            <numerusform>有 %n 局还没有答案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The graded solution is wrong in %n cells.</source>
        <comment>The graded solution is wrong in %n cell.</comment>
        <translation>
            <numerusform>被评测的解答在 %n 个格子上是错的。</numerusform>
        </translation>
    </message>
    <message>
        <source>The games that stand out are those where %1. %2</source>
        <translation>突出显示的是满足 %1 的对局。%2</translation>
    </message>
    <message>
        <source>Total ≤ max</source>
        <translation>目标值 ≤ 最大数</translation>
    </message>
    <message>
        <source>The pool’s sum</source>
        <translation>数字池总和</translation>
    </message>
    <message>
        <source>“Multiples of max + 1 lose” holds</source>
        <translation>“max + 1 的倍数必败”成立</translation>
    </message>
    <message>
        <source>It fails</source>
        <comment>the rule about multiples</comment>
        <translation>不成立</translation>
    </message>
    <message>
        <source>A loss that it misses</source>
        <comment>the rule about multiples</comment>
        <translation>它漏掉的必败局</translation>
    </message>
    <message>
        <source>total %1</source>
        <comment>a marked game</comment>
        <translation>目标值 %1</translation>
    </message>
    <message>
        <source>max %1, total %2</source>
        <comment>a marked game</comment>
        <translation>最大数 %1，目标值 %2</translation>
    </message>
    <message>
        <source>Marked</source>
        <comment>cells with a ring</comment>
        <translation>圈出</translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation>圈出：%1</translation>
    </message>
    <message>
        <source>Slack = the pool’s sum − total</source>
        <translation>余量 = 数字池总和 − 目标值</translation>
    </message>
    <message>
        <source>Totals share pixels, which are split where they differ</source>
        <translation>多个目标值共用像素，结果不同处分色显示</translation>
    </message>
    <message>
        <source>“multiples of %1 lose” holds</source>
        <translation>“%1 的倍数必败”成立</translation>
    </message>
    <message>
        <source>“multiples of %1 lose” fails</source>
        <translation>“%1 的倍数必败”不成立</translation>
    </message>
    <message>
        <source>“multiples of %1 lose” misses it</source>
        <translation>“%1 的倍数必败”漏掉了它</translation>
    </message>
    <message>
        <source>the graded solution gets this wrong</source>
        <translation>被评测的解答答错了这一局</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Winning first picks</source>
        <translation>必胜的第一手</translation>
    </message>
    <message>
        <source>Not tried</source>
        <comment>In a legend: games that a graded solution was not asked</comment>
        <translation>未测试</translation>
    </message>
    <message>
        <source>the graded solution was not tried on this</source>
        <translation>评测解答时没有测试这一局</translation>
    </message>
    <message>
        <source>Answered wrongly</source>
        <translation>回答错误</translation>
    </message>
    <message>
        <source>Other games:</source>
        <comment>in a legend</comment>
        <translation>其他对局：</translation>
    </message>
    <message>
        <source>Other games</source>
        <comment>in a legend</comment>
        <translation>其他对局</translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>heads a part of a legend</comment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Games that match</source>
        <translation>符合条件的对局</translation>
    </message>
    <message>
        <source>May match; answer hidden</source>
        <translation>可能符合，答案已隐藏</translation>
    </message>
    <message>
        <source>Wrong or no answer</source>
        <translation>答错或没有回答</translation>
    </message>
    <message numerus="yes">
        <source>Wrong or no answer: %n cells</source>
        <comment>Wrong or no answer: %n cell</comment>
        <translation>
            <numerusform>答错或没有回答：%n 格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>the formula %1 shows as typed, because it has a command or a form that cannot be set</source>
        <translation>公式 %1 含有无法排版的命令或形式，因此按原样显示</translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>no check for an unreachable total</source>
        <translation>没有检查目标值是否达得到</translation>
    </message>
    <message>
        <source>When 1 + 2 + … + max is less than the total, the answer is false.</source>
        <translation>当 1 + 2 + … + max 小于目标值时，答案是 false。</translation>
    </message>
    <message>
        <source>total 0 mishandled</source>
        <translation>目标值为 0 时处理有误</translation>
    </message>
    <message>
        <source>A total of 0 or less is a win before any pick, so the answer is true.</source>
        <translation>目标值小于等于 0 时，先手不用选数就已获胜，所以答案是 true。</translation>
    </message>
    <message>
        <source>&gt; in place of ≥</source>
        <translation>把 ≥ 写成了 &gt;</translation>
    </message>
    <message>
        <source>numbers reused</source>
        <translation>数字被重复使用</translation>
    </message>
    <message>
        <source>Each can be picked once, so the rule that multiples of max + 1 lose does not hold.</source>
        <translation>每个数只能选一次，所以“max + 1 的倍数必败”并不成立。</translation>
    </message>
    <message>
        <source>memo keyed by what is still needed</source>
        <translation>用“还差多少”作备忘录的键</translation>
    </message>
    <message>
        <source>Two positions can need the same amount and have different numbers left, so key the memo by the used numbers.</source>
        <translation>两个局面离目标值可能一样远，剩下的数却不同，所以备忘录要以已用数字的集合为键。</translation>
    </message>
    <message>
        <source>memo kept from one game to the next</source>
        <translation>备忘录沿用到了下一局</translation>
    </message>
    <message>
        <source>What was true for one max and total is not true for another, so start each call of canIWin with an empty memo.</source>
        <translation>对一组最大数和目标值成立的结果，对另一组并不成立，所以每次调用 canIWin 都要从空的备忘录开始。</translation>
    </message>
    <message>
        <source>the pool&apos;s sum not halved</source>
        <translation>数字池总和没有除以 2</translation>
    </message>
    <message>
        <source>1 + 2 + … + max is max × (max + 1) / 2.</source>
        <translation>1 + 2 + … + max 等于 max × (max + 1) / 2。</translation>
    </message>
    <message>
        <source>the largest number left out</source>
        <translation>漏掉了最大的数</translation>
    </message>
    <message>
        <source>The picks run from 1 up to and including max.</source>
        <translation>可选的数从 1 到 max，包括 max。</translation>
    </message>
    <message>
        <source>the index taken for the number</source>
        <translation>把下标当成了数字</translation>
    </message>
    <message>
        <source>Where the loop counts i from 0, the number picked is i + 1.</source>
        <translation>如果循环中的 i 从 0 数起，选的数就是 i + 1。</translation>
    </message>
    <message>
        <source>the opponent&apos;s result not negated</source>
        <translation>没有对对手的结果取反</translation>
    </message>
    <message>
        <source>a greedy pick in place of a search</source>
        <translation>用贪心代替了搜索</translation>
    </message>
    <message>
        <source>No fixed choice, such as the largest number, is always best. Try every pick that is left.</source>
        <translation>没有哪种固定的选法（比如总选最大的数）总是最好的。要尝试剩下的每一个数。</translation>
    </message>
    <message>
        <source>always answers true</source>
        <translation>总是回答 true</translation>
    </message>
    <message>
        <source>The second player can win too, as with max 10 and total 11.</source>
        <translation>后手也可能赢，比如最大数 10、目标值 11。</translation>
    </message>
    <message>
        <source>always answers false</source>
        <translation>总是回答 false</translation>
    </message>
    <message>
        <source>The first player can win too, as whenever one pick reaches the total.</source>
        <translation>先手也可能赢，比如一手就能达到目标值时。</translation>
    </message>
    <message>
        <source>Reaching the total exactly wins, so look at both comparisons with it: the one in the search, and the check of the pool&apos;s sum.</source>
        <translation>恰好达到目标值也算赢，所以两处比较都要检查：搜索中的那一处，以及对数字池总和的检查。</translation>
    </message>
    <message>
        <source>A pick wins when the call for the other player gives false.</source>
        <translation>对手的调用返回 false，这一手才是必胜的。</translation>
    </message>
    <message>
        <source>Look in the search, where a pick is compared with the total: reaching it exactly wins, as passing it does.</source>
        <translation>请检查搜索中把所选的数与目标值作比较的地方：恰好达到目标值和超过它一样算赢。</translation>
    </message>
    <message>
        <source>Look at the check of the pool&apos;s sum: a total that equals the sum can be reached.</source>
        <translation>请检查对数字池总和的判断：目标值等于总和时是可以达到的。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>about %n seconds left</source>
        <comment>about %n second left</comment>
        <translation>
            <numerusform>大约还剩 %n 秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minutes left</source>
        <comment>about %n minute left</comment>
        <translation>
            <numerusform>大约还剩 %n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hours left</source>
        <comment>about %n hour left</comment>
        <translation>
            <numerusform>大约还剩 %n 小时</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>Small total</source>
        <translation>小目标值</translation>
    </message>
    <message>
        <source>Even mirror</source>
        <translation>偶数镜像</translation>
    </message>
    <message>
        <source>Odd mirror</source>
        <translation>奇数镜像</translation>
    </message>
    <message>
        <source>Even wedge</source>
        <translation>偶数楔形</translation>
    </message>
    <message>
        <source>Odd wedge</source>
        <translation>奇数楔形</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未证明</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>*emphasis*, **bold**, `code`, lists that start with - or 1., and code between lines of ```</source>
        <translation>*强调*、**粗体**、`代码`、以 - 或 1. 开头的列表，以及两行 ``` 之间的代码</translation>
    </message>
    <message>
        <source>Only the first line of plain notes shows on the slide.</source>
        <translation>纯文本讲解只有第一行会显示在幻灯片上。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Notes for the class</source>
        <translation>给学生看的讲解</translation>
    </message>
    <message>
        <source>Notes for the class. A line goes above the view, and more goes beside it.</source>
        <translation>给学生看的讲解。一行文字放在视图上方，更多的文字放在旁边。</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人备注</translation>
    </message>
    <message>
        <source>Private notes, for the presenter&apos;s window. The class never sees them.</source>
        <translation>私人备注，显示在演讲者窗口中，学生看不到。</translation>
    </message>
    <message>
        <source>Show private notes</source>
        <translation>显示私人备注</translation>
    </message>
    <message>
        <source>the system ran out of memory</source>
        <translation>系统内存不足</translation>
    </message>
    <message>
        <source>There is already a file called %1. Replace it?</source>
        <translation>已有名为 %1 的文件。要替换它吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>First player took %1.</source>
        <translation>先手选了 %1。</translation>
    </message>
    <message>
        <source>Second player took %1.</source>
        <translation>后手选了 %1。</translation>
    </message>
    <message>
        <source>Only %1 would have kept it.</source>
        <comment>the win</comment>
        <translation>只有选 %1 才能保住胜局。</translation>
    </message>
    <message>
        <source>Picking %1 would have kept it.</source>
        <comment>the win</comment>
        <translation>选 %1 就能保住胜局。</translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>a pick, counted from the start</comment>
        <translation>第 %1 手</translation>
    </message>
    <message numerus="yes">
        <source>The win also changed hands at picks %1.</source>
        <comment>The win also changed hands at pick %1.</comment>
        <translation>
            <numerusform>胜负还在这些地方发生过逆转：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The map</source>
        <comment>what needs memory</comment>
        <translation>胜负图</translation>
    </message>
    <message>
        <source>Row %1</source>
        <comment>what needs memory</comment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the system ran out of memory</source>
        <translation>系统内存不足</translation>
    </message>
    <message>
        <source>%1 needs %2 of memory, and the memory budget is %3</source>
        <translation>%1需要 %2 内存，而内存预算是 %3</translation>
    </message>
    <message>
        <source>%1 needs more than %2 of memory, and the memory budget is %3</source>
        <translation>%1需要超过 %2 内存，而内存预算是 %3</translation>
    </message>
    <message>
        <source>this game</source>
        <comment>what needs memory</comment>
        <translation>这一局</translation>
    </message>
    <message>
        <source>only the sweep engine solves related games, not %1</source>
        <translation>只有 sweep 引擎能求解变体游戏，%1 不能</translation>
    </message>
    <message>
        <source>max %1 with total %2</source>
        <comment>what needs memory</comment>
        <translation>最大数 %1、目标值 %2 的对局</translation>
    </message>
    <message>
        <source>solving up to max %1</source>
        <comment>what needs memory</comment>
        <translation>求解到最大数 %1 的对局</translation>
    </message>
    <message>
        <source>the system ran out of memory for %1</source>
        <translation>系统没有足够的内存用于%1</translation>
    </message>
    <message>
        <source>%1 may need hours or far longer for this; sweep is much faster</source>
        <translation>%1 可能需要几小时甚至更久；sweep 要快得多</translation>
    </message>
    <message>
        <source>the system could not provide %1 of memory</source>
        <translation>系统无法提供 %1 内存</translation>
    </message>
    <message>
        <source>sweep has no trace: choose recursion, memo-hash, memo-array or bottom-up</source>
        <comment>the names stay English</comment>
        <translation>sweep 没有运行过程可看：请选择 recursion、memo-hash、memo-array 或 bottom-up</translation>
    </message>
    <message>
        <source>a related game has no trace: only the sweep engine solves it</source>
        <translation>变体游戏没有运行过程可看：只有 sweep 引擎能求解它</translation>
    </message>
    <message>
        <source>%1 on max %2 with total %3</source>
        <comment>%1 is an engine</comment>
        <translation>用 %1 求解最大数 %2、目标值 %3 的对局</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Tree</source>
        <translation>博弈树</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>讲解</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>practice needs at least one kind of task</source>
        <translation>练习至少需要一种题型</translation>
    </message>
    <message>
        <source>this position is not solved</source>
        <translation>这个局面尚未求解</translation>
    </message>
    <message>
        <source>slide %1 cannot have the task %2: %3</source>
        <translation>第 %1 张幻灯片不能设置题目 %2：%3</translation>
    </message>
    <message>
        <source>The ringed box has no mark yet.</source>
        <translation>圈出的方框还没有标记。</translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation>请选择一个答案。</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>还不对。%1</translation>
    </message>
    <message>
        <source>Right. Every mark is as the solver has it.</source>
        <translation>正确。每个标记都与求解器一致。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>不对。%1</translation>
    </message>
    <message>
        <source>You won, against perfect play.</source>
        <translation>你战胜了完美的对手。</translation>
    </message>
    <message>
        <source>The computer won. Your pick %1 gave the win away, and %2 would have kept it.</source>
        <translation>电脑赢了。你选 %1 葬送了胜局，选 %2 就能保住。</translation>
    </message>
    <message>
        <source>The computer won, and it always will: this game cannot be won from where you began. %1</source>
        <translation>电脑赢了，而且它总会赢：从你开始的局面起，这一局是赢不了的。%1</translation>
    </message>
    <message>
        <source>A pick was made for the computer, so this game does not count.</source>
        <translation>有一手是替电脑选的，所以这一局不算数。</translation>
    </message>
    <message>
        <source>there are not enough different exercises of the kind %1; ask for fewer, or for more kinds</source>
        <translation>题型 %1 没有那么多不同的题目；请减少题数，或增加题型</translation>
    </message>
    <message>
        <source>%1 loses at once</source>
        <translation>选 %1 立即输</translation>
    </message>
    <message>
        <source>%1. Each pick has a reply that beats it: %2.</source>
        <translation>%1。每种选法都有克制它的应手：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1. Winning picks: %2.</source>
        <comment>%1. Winning pick: %2.</comment>
        <translation>
            <numerusform>%1。必胜的选法：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Best line: %2.</source>
        <translation>%1最佳着法：%2。</translation>
    </message>
    <message>
        <source>The first player starts.</source>
        <translation>先手先选。</translation>
    </message>
    <message>
        <source>The sum is %1 and the first player picks next.</source>
        <translation>累计和是 %1，轮到先手。</translation>
    </message>
    <message>
        <source>The sum is %1 and the second player picks next.</source>
        <translation>累计和是 %1，轮到后手。</translation>
    </message>
    <message>
        <source>Picking %1 loses at once.</source>
        <translation>选 %1 立即输。</translation>
    </message>
    <message>
        <source>Picking %1 loses: the second player answers %2 and wins. Play goes %3.</source>
        <translation>选 %1 会输：后手应以 %2 即可获胜。着法为 %3。</translation>
    </message>
    <message>
        <source>Picking %1 loses: the first player answers %2 and wins. Play goes %3.</source>
        <translation>选 %1 会输：先手应以 %2 即可获胜。着法为 %3。</translation>
    </message>
    <message>
        <source>%1, sum %2, game over</source>
        <translation>%1，累计和 %2，游戏结束</translation>
    </message>
    <message>
        <source>%1, sum %2, the first player to pick</source>
        <translation>%1，累计和 %2，轮到先手</translation>
    </message>
    <message>
        <source>%1, sum %2, the second player to pick</source>
        <translation>%1，累计和 %2，轮到后手</translation>
    </message>
    <message>
        <source>The game is over at the ringed node. %1 So it is %2.</source>
        <translation>在圈出的节点，游戏已经结束。%1所以它应标为“%2”。</translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the first player picks, and can take %1 to a node marked %2. So it is %2.</source>
        <translation>圈出的节点与它的子节点矛盾。那里轮到先手，可以选 %1 走到标为“%2”的节点。所以它应标为“%2”。</translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the second player picks, and can take %1 to a node marked %2. So it is %2.</source>
        <translation>圈出的节点与它的子节点矛盾。那里轮到后手，可以选 %1 走到标为“%2”的节点。所以它应标为“%2”。</translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the first player picks, but every pick leads to a node marked %1. So it is %1.</source>
        <translation>圈出的节点与它的子节点矛盾。那里轮到先手，但每种选法都走到标为“%1”的节点。所以它应标为“%1”。</translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the second player picks, but every pick leads to a node marked %1. So it is %1.</source>
        <translation>圈出的节点与它的子节点矛盾。那里轮到后手，但每种选法都走到标为“%1”的节点。所以它应标为“%1”。</translation>
    </message>
    <message>
        <source>this game is settled before any pick, so there is nothing to ask</source>
        <translation>这一局不用选数就已分出胜负，没有什么可问的</translation>
    </message>
    <message>
        <source>Who wins, and how?</source>
        <translation>谁赢？怎么赢？</translation>
    </message>
    <message>
        <source>Who wins, if both play as well as they can?</source>
        <translation>如果双方都下得最好，谁赢？</translation>
    </message>
    <message>
        <source>First player wins.</source>
        <translation>先手胜。</translation>
    </message>
    <message>
        <source>Second player wins.</source>
        <translation>后手胜。</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Best play goes %1.</source>
        <translation>最佳着法为 %1。</translation>
    </message>
    <message>
        <source>there is no winning pick to find, since the second player wins whatever is picked</source>
        <translation>没有必胜的选法可找，因为无论选什么都是后手胜</translation>
    </message>
    <message>
        <source>there is no winning pick to find, since the first player wins whatever is picked</source>
        <translation>没有必胜的选法可找，因为无论选什么都是先手胜</translation>
    </message>
    <message>
        <source>Just one pick wins. Which?</source>
        <translation>只有一种选法必胜。是哪一个？</translation>
    </message>
    <message>
        <source>Find a pick that wins.</source>
        <translation>找出一种必胜的选法。</translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>a noun, before the numbers to choose from</comment>
        <translation>选法</translation>
    </message>
    <message>
        <source>Picking %1 wins.</source>
        <translation>选 %1 必胜。</translation>
    </message>
    <message>
        <source>You are the first player, and it is your pick. Can you beat the computer?</source>
        <translation>你是先手，现在轮到你。你能战胜电脑吗？</translation>
    </message>
    <message>
        <source>You are the second player, and it is your pick. Can you beat the computer?</source>
        <translation>你是后手，现在轮到你。你能战胜电脑吗？</translation>
    </message>
    <message>
        <source>the tree from here is too large to mark: it may have %1 nodes and be %2 picks deep</source>
        <translation>从这里开始的博弈树太大，无法标记：最多只能有 %1 个节点、%2 手深</translation>
    </message>
    <message>
        <source>Each edge is a pick and each box shows the sum. In each box write 1st if the first player wins from there, or 2nd if the second player does.</source>
        <translation>每条边是一手，每个方框里是累计和。如果从那里起先手胜，就在方框里写“先”，后手胜则写“后”。</translation>
    </message>
    <message>
        <source>Each edge is a pick and each box shows the sum. Mark each box with who wins from there: 1st or 2nd.</source>
        <translation>每条边是一手，每个方框里是累计和。请给每个方框标上从那里起谁赢：“先”或“后”。</translation>
    </message>
    <message>
        <source>Row by row: %1.</source>
        <translation>逐行依次为：%1。</translation>
    </message>
    <message>
        <source>The memo holds %1.</source>
        <translation>备忘录中有 %1。</translation>
    </message>
    <message>
        <source>This game has rules of its own. %1 %2</source>
        <translation>这一局另有规则。%1%2</translation>
    </message>
    <message>
        <source>1st</source>
        <comment>the first player, in a small box</comment>
        <translation>先</translation>
    </message>
    <message>
        <source>2nd</source>
        <comment>the second player, in a small box</comment>
        <translation>后</translation>
    </message>
    <message>
        <source>the game is over, so there is nothing left to ask</source>
        <translation>游戏已经结束，没有什么可问的了</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a game, as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n picks.</source>
        <comment>%1, after %n pick.</comment>
        <translation>
            <numerusform>%1，已选 %n 手。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, after the picks %2.</source>
        <comment>%1, after the pick %2.</comment>
        <translation>
            <numerusform>%1，已选 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Max %1, totals %2 to %3.</source>
        <translation>最大数 %1，目标值 %2 到 %3。</translation>
    </message>
    <message>
        <source>Numbers %1, totals %2 to %3.</source>
        <translation>数字 %1，目标值 %2 到 %3。</translation>
    </message>
    <message>
        <source>Each total is a new game. Under it write 1st if the first player wins, or 2nd if the second player does.</source>
        <translation>每个目标值都是新的一局。如果先手胜，就在它下面写“先”，后手胜则写“后”。</translation>
    </message>
    <message>
        <source>Each total is a new game. Mark it with who wins: 1st or 2nd.</source>
        <translation>每个目标值都是新的一局。请标上谁赢：“先”或“后”。</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>目标值 %1</translation>
    </message>
    <message>
        <source>At total %1 the first player wins.</source>
        <translation>目标值为 %1 时先手胜。</translation>
    </message>
    <message>
        <source>At total %1 the second player wins.</source>
        <translation>目标值为 %1 时后手胜。</translation>
    </message>
    <message>
        <source>The first player wins them all.</source>
        <translation>全部是先手胜。</translation>
    </message>
    <message numerus="yes">
        <source>The second player wins at totals %1.</source>
        <comment>The second player wins at total %1.</comment>
        <translation>
            <numerusform>目标值为 %1 时后手胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁赢？</translation>
    </message>
    <message>
        <source>Find the winning pick</source>
        <translation>找出必胜的选法</translation>
    </message>
    <message>
        <source>Fill in the map</source>
        <translation>填写胜负图</translation>
    </message>
    <message>
        <source>Mark the winners</source>
        <translation>标出胜方</translation>
    </message>
    <message>
        <source>Masks and numbers</source>
        <translation>掩码与数字</translation>
    </message>
    <message>
        <source>Hit or miss?</source>
        <translation>是否命中？</translation>
    </message>
    <message>
        <source>What the memo saves</source>
        <translation>备忘录省下了什么</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>与电脑对战</translation>
    </message>
    <message>
        <source>the textbook search plays only the ordinary game</source>
        <translation>教科书中的搜索只适用于标准游戏</translation>
    </message>
    <message>
        <source>the search from here makes no call after it has stored a result, so the memo is never of use</source>
        <translation>从这里开始的搜索在存入结果之后不再调用，所以备忘录用不上</translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation>还差</translation>
    </message>
    <message>
        <source>The used numbers add up to %1, so %2 − %1 = %3 is still needed.</source>
        <translation>已用的数加起来是 %1，所以还差 %2 − %1 = %3。</translation>
    </message>
    <message>
        <source>a mask has one bit for each number, so it cannot count copies</source>
        <translation>掩码中每个数只占一位，所以不能记录份数</translation>
    </message>
    <message>
        <source>A mask has a 1 for each used number, with the number %1 at the right.</source>
        <translation>掩码中每个已用的数对应一个 1，最右边一位对应数字 %1。</translation>
    </message>
    <message>
        <source>%1 Write the mask of this position. How much is still needed?</source>
        <translation>%1请写出这个局面的掩码。还差多少？</translation>
    </message>
    <message>
        <source>%1 Set the bits for this position, and choose how much is still needed.</source>
        <translation>%1请标出这个局面的掩码的每一位，并选出还差多少。</translation>
    </message>
    <message>
        <source>%1, mask %2.</source>
        <translation>%1，掩码 %2。</translation>
    </message>
    <message>
        <source>%1 Cross out the used numbers. How much is still needed?</source>
        <translation>%1请划掉已用的数。还差多少？</translation>
    </message>
    <message>
        <source>%1 Mark the used numbers, and choose how much is still needed.</source>
        <translation>%1请标出已用的数，并选出还差多少。</translation>
    </message>
    <message>
        <source>Digit %1 from the right stands for %2, which is used, so it is 1.</source>
        <translation>右起第 %1 位代表 %2，它已用过，所以是 1。</translation>
    </message>
    <message>
        <source>Digit %1 from the right stands for %2, which is free, so it is 0.</source>
        <translation>右起第 %1 位代表 %2，它还没用过，所以是 0。</translation>
    </message>
    <message>
        <source>Digit %1 from the right is 1, so %2 is used.</source>
        <translation>右起第 %1 位是 1，所以 %2 已用过。</translation>
    </message>
    <message>
        <source>Digit %1 from the right is 0, so %2 is free.</source>
        <translation>右起第 %1 位是 0，所以 %2 还没用过。</translation>
    </message>
    <message>
        <source>Digit %1 from the right</source>
        <translation>右起第 %1 位</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>数字 %1</translation>
    </message>
    <message>
        <source>free</source>
        <comment>a number that is not used</comment>
        <translation>未用</translation>
    </message>
    <message>
        <source>used</source>
        <comment>a number that was picked</comment>
        <translation>已用</translation>
    </message>
    <message>
        <source>Mask %1: nothing is used. Still needed: %2.</source>
        <translation>掩码 %1：没有已用的数。还差：%2。</translation>
    </message>
    <message>
        <source>Mask %1. Used: %2. Still needed: %3.</source>
        <translation>掩码 %1。已用：%2。还差：%3。</translation>
    </message>
    <message>
        <source>the search makes no call after this step</source>
        <translation>这一步之后搜索不再调用</translation>
    </message>
    <message>
        <source>at this step the memo has more than %1 entries, which is too many to look through</source>
        <translation>这一步的备忘录超过 %1 个条目，多得查不过来</translation>
    </message>
    <message>
        <source>This is the memo part of the way through a search. Each mask has the number 1 at the right. The next call is for the position after %1. Is it a hit, and if so what does it return?</source>
        <translation>这是搜索进行到一半时的备忘录。每个掩码的最右边一位对应数字 1。下一次调用针对的是选了 %1 之后的局面。它会命中吗？如果命中，返回什么？</translation>
    </message>
    <message>
        <source>The used numbers %1 make the mask %2, which was stored after the same picks in another order. It is a hit, and returns %3.</source>
        <translation>已用的数 %1 组成掩码 %2，之前以另一种顺序选这些数时已经存入了它。所以命中，返回 %3。</translation>
    </message>
    <message>
        <source>The used numbers %1 make the mask %2, which is not in the memo. It is a miss, so the call has to search.</source>
        <translation>已用的数 %1 组成掩码 %2，它不在备忘录中。所以未命中，这次调用必须搜索。</translation>
    </message>
    <message>
        <source>The next call</source>
        <translation>下一次调用</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>A hit: true</source>
        <translation>命中：true</translation>
    </message>
    <message>
        <source>A hit: false</source>
        <translation>命中：false</translation>
    </message>
    <message>
        <source>the tree of calls from here is too large to mark: it may have %1 calls and be %2 picks deep</source>
        <translation>从这里开始的调用树太大，无法标记：最多只能有 %1 次调用、%2 手深</translation>
    </message>
    <message>
        <source>The memo saves the ringed call: %1 has the same used numbers as the earlier %2.</source>
        <translation>备忘录省下了圈出的调用：%1 与更早的 %2 用过的数相同。</translation>
    </message>
    <message>
        <source>The memo cannot save the ringed call: no earlier call has the used numbers %1.</source>
        <translation>备忘录省不下圈出的调用：之前没有哪次调用的已用数是 %1。</translation>
    </message>
    <message>
        <source>%1, sum %2</source>
        <translation>%1，累计和 %2</translation>
    </message>
    <message>
        <source>no call from here repeats an earlier one, so the memo saves none</source>
        <translation>从这里开始的调用都不与之前的重复，所以备忘录什么也省不下</translation>
    </message>
    <message>
        <source>These are the calls of plain recursion, made from left to right.</source>
        <translation>这是朴素递归的各次调用，顺序从左到右。</translation>
    </message>
    <message>
        <source>These are the calls of plain recursion, made from right to left.</source>
        <translation>这是朴素递归的各次调用，顺序从右到左。</translation>
    </message>
    <message>
        <source>Each edge is a pick and each box shows the sum. Mark every call that a memo saves from searching: those with the same used numbers as an earlier call.</source>
        <translation>每条边是一手，每个方框里是累计和。请标出备忘录能省去搜索的每次调用，即已用的数与之前某次调用相同的那些。</translation>
    </message>
    <message>
        <source>The memo saves the calls after %1.</source>
        <translation>备忘录省下的是选了 %1 之后的调用。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and choices give the same exercises on any machine</source>
        <translation>种子和选项相同，在任何电脑上都会得到相同的题目</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a total, and who wins it</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not %3</source>
        <comment>%1 names an option or a field</comment>
        <translation>%1 必须是 %2 之一，不能是 %3</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>%2 is the last item of a list</comment>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>%2 is the last item of a list</comment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes</source>
        <comment>%n byte</comment>
        <translation>
            <numerusform>%n 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>.</source>
        <comment>ends a sentence</comment>
        <translation>。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <comment>quotes what the user typed</comment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the language must be one of %1, not %2</source>
        <translation>语言必须是 %1 之一，不能是 %2</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>%1: %2</source>
        <comment>a form of the tree, and its size</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 after %3: %2</source>
        <comment>a form of the tree, its size, and a line of picks</comment>
        <translation>选了 %3 之后的%1：%2</translation>
    </message>
    <message>
        <source>Winning strategy</source>
        <translation>必胜策略</translation>
    </message>
    <message>
        <source>Merged</source>
        <comment>a form of the tree</comment>
        <translation>合并相同局面</translation>
    </message>
    <message>
        <source>Every pick</source>
        <comment>a form of the tree</comment>
        <translation>全部选法</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any pick</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>nobody</source>
        <comment>who wins</comment>
        <translation>无人</translation>
    </message>
    <message>
        <source>1st wins</source>
        <comment>in a small box</comment>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>2nd wins</source>
        <comment>in a small box</comment>
        <translation>后手胜</translation>
    </message>
    <message>
        <source>1st won</source>
        <comment>in a small box</comment>
        <translation>先手已胜</translation>
    </message>
    <message>
        <source>2nd won</source>
        <comment>in a small box</comment>
        <translation>后手已胜</translation>
    </message>
    <message>
        <source>1st in %1</source>
        <comment>wins in that many picks; in a small box</comment>
        <translation>先手胜(%1)</translation>
    </message>
    <message>
        <source>2nd in %1</source>
        <comment>wins in that many picks; in a small box</comment>
        <translation>后手胜(%1)</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>in a small box of the winner&apos;s colour</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>won</source>
        <comment>in a small box of the winner&apos;s colour</comment>
        <translation>已胜</translation>
    </message>
    <message>
        <source>%1: running total %2.</source>
        <comment>%1 is a line of picks</comment>
        <translation>%1：累计和 %2。</translation>
    </message>
    <message>
        <source>First player to pick.</source>
        <translation>轮到先手。</translation>
    </message>
    <message>
        <source>Second player to pick.</source>
        <translation>轮到后手。</translation>
    </message>
    <message>
        <source>Answer hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>Other orders of picks lead here too: position %1.</source>
        <translation>其他选数顺序也能到达这里：局面 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n edges</source>
        <comment>%n edge</comment>
        <translation>
            <numerusform>%n 条边</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <comment>%n node</comment>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; merging saved at least %2</source>
        <comment>%1 counts nodes</comment>
        <translation>%1；合并至少省下 %2 个</translation>
    </message>
    <message>
        <source>%1; merging saved %2</source>
        <comment>%1 counts nodes</comment>
        <translation>%1；合并省下 %2 个</translation>
    </message>
    <message>
        <source>%1; stopped at the limit of %2</source>
        <comment>%1 counts nodes</comment>
        <translation>%1；达到上限 %2 后停止</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a form of the tree, and its size</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The winning strategy would give the answers away.</source>
        <translation>必胜策略会泄露答案。</translation>
    </message>
    <message>
        <source>Each edge is a pick.</source>
        <translation>每条边是一手。</translation>
    </message>
    <message>
        <source>A node shows the running total, who wins from there and in how many picks, and the used numbers, with the smallest at the right.</source>
        <translation>节点显示累计和、从那里起谁赢、剩余手数，以及已用的数（最小的在最右边）。</translation>
    </message>
    <message>
        <source>A node shows the running total, who wins from there and in how many picks.</source>
        <translation>节点显示累计和、从那里起谁赢，以及剩余手数。</translation>
    </message>
    <message>
        <source>%1: the game tree</source>
        <translation>%1：博弈树</translation>
    </message>
    <message>
        <source>%1: the game tree after %2</source>
        <translation>%1：选了 %2 之后的博弈树</translation>
    </message>
    <message>
        <source>A game tree. %1: %2.</source>
        <comment>a form of the tree, and its size</comment>
        <translation>博弈树。%1：%2。</translation>
    </message>
    <message>
        <source>First</source>
        <comment>the player; above “to pick”</comment>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <comment>the player; above “to pick”</comment>
        <translation>后手</translation>
    </message>
    <message>
        <source>to pick</source>
        <comment>under “First” or “Second”</comment>
        <translation>选数</translation>
    </message>
    <message>
        <source>Same letter, same position</source>
        <translation>字母相同即局面相同</translation>
    </message>
    <message>
        <source>Best line</source>
        <translation>最佳着法</translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation>游戏继续</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>根节点</translation>
    </message>
    <message numerus="yes">
        <source>Show every node to this depth, up to %n nodes</source>
        <comment>Show every node to this depth, up to %n node</comment>
        <translation>
            <numerusform>显示到这一深度的所有节点，最多 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>the first player wins in that many picks; in a small box</comment>
        <translation>先胜(%1)</translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>the second player wins in that many picks; in a small box</comment>
        <translation>后胜(%1)</translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>more than %1 is still needed, with unlimited copies</source>
        <translation>份数不限，而且还差的超过 %1</translation>
    </message>
    <message>
        <source>it has more than %1 positions</source>
        <translation>它的局面超过 %1 个</translation>
    </message>
    <message>
        <source>Slack %3, total %2</source>
        <translation>余量 %3，目标值 %2</translation>
    </message>
    <message>
        <source>Max %1, slack %3, total %2</source>
        <translation>最大数 %1，余量 %3，目标值 %2</translation>
    </message>
    <message>
        <source>Total %2</source>
        <translation>目标值 %2</translation>
    </message>
    <message>
        <source>Max %1, total %2</source>
        <translation>最大数 %1，目标值 %2</translation>
    </message>
    <message>
        <source>%1: who wins?</source>
        <translation>%1：谁赢？</translation>
    </message>
    <message>
        <source>%1: %2; %3.</source>
        <translation>%1：%2；%3。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>this build lacks the web page&apos;s %1</source>
        <translation>这个版本缺少网页的 %1</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation>我能赢吗？</translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation>第 %1 张幻灯片</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <comment>a figure&apos;s title, and its description</comment>
        <translation>%1——%2</translation>
    </message>
    <message>
        <source>For “%1”: %2</source>
        <comment>a slide&apos;s title, and its figure&apos;s description</comment>
        <translation>“%1”的配图：%2</translation>
    </message>
    <message>
        <source>the game of slide %1 is too large to be played on a web page, since %2, so its board is a picture</source>
        <translation>第 %1 张幻灯片的对局太大，不能在网页上玩（%2），所以它的棋盘只是图片</translation>
    </message>
    <message>
        <source>This board is only a picture: its game is too large to play here.</source>
        <translation>这个棋盘只是图片：这一局太大，不能在这里玩。</translation>
    </message>
    <message>
        <source>This board is only a picture, because scripts are off. Open the page in a browser that runs them to play.</source>
        <translation>脚本已关闭，所以这个棋盘只是图片。请用能运行脚本的浏览器打开本页来玩。</translation>
    </message>
    <message>
        <source>This board is only a picture: nothing is left to play for.</source>
        <translation>这个棋盘只是图片：胜负已定，没有可下的了。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation>上一张</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>转到幻灯片</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <comment>a slide&apos;s number, how many there are, and its title</comment>
        <translation>%1/%2：%3</translation>
    </message>
    <message>
        <source>Reveal the answers</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Let the computer start</source>
        <translation>让电脑先选</translation>
    </message>
    <message>
        <source>Let me start</source>
        <translation>让我先选</translation>
    </message>
    <message>
        <source>You are the first player.</source>
        <translation>你是先手。</translation>
    </message>
    <message>
        <source>You are the second player.</source>
        <translation>你是后手。</translation>
    </message>
    <message>
        <source>Try picks for both players, if you like.</source>
        <translation>可以替双方试着选一选。</translation>
    </message>
    <message>
        <source>You won.</source>
        <translation>你赢了。</translation>
    </message>
    <message>
        <source>The computer won.</source>
        <translation>电脑赢了。</translation>
    </message>
    <message>
        <source>You reached %1.</source>
        <translation>你达到了 %1。</translation>
    </message>
    <message>
        <source>You passed %1.</source>
        <translation>你超过了 %1。</translation>
    </message>
    <message>
        <source>The computer reached %1.</source>
        <translation>电脑达到了 %1。</translation>
    </message>
    <message>
        <source>The computer passed %1.</source>
        <comment>went past the total</comment>
        <translation>电脑超过了 %1。</translation>
    </message>
    <message>
        <source>No pick fits.</source>
        <translation>没有数可选。</translation>
    </message>
    <message>
        <source>Your pick %1 gave the win away, and %2 would have kept it.</source>
        <translation>你选 %1 葬送了胜局，选 %2 就能保住。</translation>
    </message>
    <message>
        <source>That was your turn number %1.</source>
        <translation>那是你第 %1 次选数。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a tile&apos;s number, and the teacher&apos;s label on it</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>You picked %1.</source>
        <translation>你选了 %1。</translation>
    </message>
    <message>
        <source>The computer picked %1.</source>
        <translation>电脑选了 %1。</translation>
    </message>
    <message>
        <source>Your last pick is taken back.</source>
        <translation>已收回你的上一手。</translation>
    </message>
    <message>
        <source>The sum is %1 and the total is %2.</source>
        <translation>累计和是 %1，目标值是 %2。</translation>
    </message>
    <message>
        <source>The first player has won.</source>
        <translation>先手已获胜。</translation>
    </message>
    <message>
        <source>The second player has won.</source>
        <translation>后手已获胜。</translation>
    </message>
    <message>
        <source>The first player picks next.</source>
        <translation>轮到先手。</translation>
    </message>
    <message>
        <source>The second player picks next.</source>
        <translation>轮到后手。</translation>
    </message>
    <message>
        <source>The first player can force a win.</source>
        <translation>先手必胜。</translation>
    </message>
    <message>
        <source>The second player can force a win.</source>
        <translation>后手必胜。</translation>
    </message>
    <message>
        <source>%1, taken by the first player</source>
        <translation>%1，已被先手选走</translation>
    </message>
    <message>
        <source>%1, taken by the second player</source>
        <translation>%1，已被后手选走</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>on a tile: picking it wins</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <comment>on a tile: picking it loses</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>copies of a number</comment>
        <translation>剩 %1 份</translation>
    </message>
    <message>
        <source>Point at a cell, or type its numbers.</source>
        <translation>指向一个格子，或输入它的数字。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Choose a cell, or type its numbers. Up to max %1 you can play it.</source>
        <translation>选择一个格子，或输入它的数字。最大数不超过 %1 的可以直接玩。</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Your results</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>一次答对：%1 题，共 %2 题。</translation>
    </message>
    <message>
        <source>Not answered</source>
        <comment>a task</comment>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Not right yet</source>
        <comment>a task</comment>
        <translation>还没答对</translation>
    </message>
    <message>
        <source>Right at the first try</source>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>Right at a later try</source>
        <translation>重试后答对</translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation>看了答案</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a slide in the list, and its task&apos;s result</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>Forget all your answers and games in this lesson?</source>
        <translation>要清除你在本课件中的全部作答和对局吗？</translation>
    </message>
    <message>
        <source>Keep them</source>
        <comment>the student&apos;s answers and games</comment>
        <translation>保留</translation>
    </message>
    <message>
        <source>Forget them</source>
        <comment>the student&apos;s answers and games</comment>
        <translation>清除</translation>
    </message>
    <message>
        <source>That game is not on this map.</source>
        <translation>这张图上没有这一局。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>The ringed box is: %1.</source>
        <translation>圈出的方框是：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a box and its mark</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>a phone has no room for some of the labels, so they are left out there; use fewer</source>
        <translation>手机上放不下某些标注，所以在手机上会略去；请减少标注</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>The %1 left are an odd count, so the first player makes the last pick.</source>
        <translation>剩下 %1 个数，个数是奇数，所以最后一手归先手。</translation>
    </message>
    <message>
        <source>The %1 left are an odd count, so the second player makes the last pick.</source>
        <translation>剩下 %1 个数，个数是奇数，所以最后一手归后手。</translation>
    </message>
    <message>
        <source>The %1 left are an even count, so the first player makes the last pick.</source>
        <translation>剩下 %1 个数，个数是偶数，所以最后一手归先手。</translation>
    </message>
    <message>
        <source>The %1 left are an even count, so the second player makes the last pick.</source>
        <translation>剩下 %1 个数，个数是偶数，所以最后一手归后手。</translation>
    </message>
    <message>
        <source>The total is the sum of the whole pool, so every number gets picked.</source>
        <translation>目标值等于数字池总和，所以每个数都会被选走。</translation>
    </message>
    <message>
        <source>No number covers the %1 still needed, but whatever the first player picks leaves the total within one pick for the second player.</source>
        <translation>没有哪个数能补足还差的 %1，而无论先手选什么，后手都能一手达到目标值。</translation>
    </message>
    <message>
        <source>No number covers the %1 still needed, but whatever the second player picks leaves the total within one pick for the first player.</source>
        <translation>没有哪个数能补足还差的 %1，而无论后手选什么，先手都能一手达到目标值。</translation>
    </message>
    <message numerus="yes">
        <source>The mirror strategy: the first player answers every x with %1 − x, so each round adds %1, and %n rounds make exactly the %2 needed.</source>
        <comment>The mirror strategy: the first player answers every x with %1 − x, which makes exactly the %2 needed.</comment>
        <translation>
            <numerusform>镜像策略：对方每选一个 x，先手就应以 %1 − x，于是每轮增加 %1，%n 轮恰好补足还差的 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mirror strategy: the second player answers every x with %1 − x, so each round adds %1, and %n rounds make exactly the %2 needed.</source>
        <comment>The mirror strategy: the second player answers every x with %1 − x, which makes exactly the %2 needed.</comment>
        <translation>
            <numerusform>镜像策略：对方每选一个 x，后手就应以 %1 − x，于是每轮增加 %1，%n 轮恰好补足还差的 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The odd mirror: the first player answers by one rule.</source>
        <translation>奇数镜像：先手只按一条规则应对。</translation>
    </message>
    <message>
        <source>The odd mirror: the second player answers by one rule.</source>
        <translation>奇数镜像：后手只按一条规则应对。</translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer x with %1 − x, or with the smallest number if that is gone.</source>
        <translation>能赢就立即赢。否则对方选 x 就应以 %1 − x；如果它已被选走，就选最小的数。</translation>
    </message>
    <message>
        <source>After each answer the largest number left falls short by 1 plus a multiple of %1, so the opponent never finishes.</source>
        <translation>每次应手之后，即使选剩下最大的数，也还差“%1 的某个倍数加 1”，所以对方永远无法取胜。</translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer x with %1 − x, or with the largest number if there is no such number.</source>
        <translation>能赢就立即赢。否则对方选 x 就应以 %1 − x；如果没有这个数，就选最大的数。</translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise take the largest number.</source>
        <translation>能赢就立即赢。否则选最大的数。</translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer x with %1 − x if that is left. Answer a number above %1 with %2 while you can, and anything else with the largest number.</source>
        <translation>能赢就立即赢。否则对方选 x 时，如果 %1 − x 还在就选它。对方选大于 %1 的数时，只要还能选就应以 %2；其余情况都选最大的数。</translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer a number above %1 with %2 while you can, and anything else with the largest number.</source>
        <translation>能赢就立即赢。否则，对方选大于 %1 的数时，只要还能选就应以 %2；其余情况都选最大的数。</translation>
    </message>
    <message>
        <source>The wedge: after opening with %1, the first player answers by one rule.</source>
        <translation>楔形：先手第一手选 %1，之后只按一条规则应对。</translation>
    </message>
    <message>
        <source>The wedge: the first player answers by one rule.</source>
        <translation>楔形：先手只按一条规则应对。</translation>
    </message>
    <message>
        <source>The wedge: the second player answers by one rule.</source>
        <translation>楔形：后手只按一条规则应对。</translation>
    </message>
    <message>
        <source>To finish is to leave numbers that sum to %1 or less, and the opponent can never do so.</source>
        <translation>取胜就是让剩下的数之和不超过 %1，而对方永远做不到。</translation>
    </message>
    <message>
        <source>First player has no pick that stays within the total.</source>
        <translation>先手已没有不超过目标值的数可选。</translation>
    </message>
    <message>
        <source>Second player has no pick that stays within the total.</source>
        <translation>后手已没有不超过目标值的数可选。</translation>
    </message>
    <message>
        <source>First player brought the sum to %1.</source>
        <translation>先手使累计和达到了 %1。</translation>
    </message>
    <message>
        <source>Second player brought the sum to %1.</source>
        <translation>后手使累计和达到了 %1。</translation>
    </message>
    <message>
        <source>First player brought the sum to exactly %1, which leaves the second player no pick.</source>
        <translation>先手使累计和恰好达到 %1，后手没有数可选。</translation>
    </message>
    <message>
        <source>Second player brought the sum to exactly %1, which leaves the first player no pick.</source>
        <translation>后手使累计和恰好达到 %1，先手没有数可选。</translation>
    </message>
    <message>
        <source>First player brought the sum to %1, and so failed to stay below %2.</source>
        <translation>先手使累计和达到了 %1，没能保持小于 %2。</translation>
    </message>
    <message>
        <source>Second player brought the sum to %1, and so failed to stay below %2.</source>
        <translation>后手使累计和达到了 %1，没能保持小于 %2。</translation>
    </message>
    <message>
        <source>A total of 0 or less is reached before anyone picks, which counts as a win for the first player.</source>
        <translation>目标值小于等于 0 时，还没人选数就已达到，算先手胜。</translation>
    </message>
    <message>
        <source>All the numbers together make only %1, which is less than %2.</source>
        <translation>所有数加起来只有 %1，小于 %2。</translation>
    </message>
    <message>
        <source>Only %1 is needed, so the first player wins at once by picking %2.</source>
        <translation>只差 %1，所以先手选 %2 立即获胜。</translation>
    </message>
    <message>
        <source>Only %1 is needed, so the second player wins at once by picking %2.</source>
        <translation>只差 %1，所以后手选 %2 立即获胜。</translation>
    </message>
    <message>
        <source>Picking %1 leaves %2 needed, which no number covers. Any reply then brings the total within one pick for the first player: %3, or any number if the reply took it.</source>
        <translation>选 %1 之后还差 %2，没有哪个数能补足。此后无论对方怎么应，先手都能一手达到目标值：选 %3；如果它被对方选走，选哪个数都行。</translation>
    </message>
    <message>
        <source>Whatever the first player picks brings the sum to the total or past it</source>
        <translation>无论先手选什么，累计和都会达到或超过目标值</translation>
    </message>
    <message>
        <source>Whatever the second player picks brings the sum to the total or past it</source>
        <translation>无论后手选什么，累计和都会达到或超过目标值</translation>
    </message>
    <message>
        <source>Whatever the first player picks loses, at once or to a reply from the second player</source>
        <translation>无论先手选什么都会输：要么立即输，要么输给后手的应手</translation>
    </message>
    <message>
        <source>Whatever the second player picks loses, at once or to a reply from the first player</source>
        <translation>无论后手选什么都会输：要么立即输，要么输给先手的应手</translation>
    </message>
    <message>
        <source>Whatever the first player picks, the second player has a winning reply</source>
        <translation>无论先手选什么，后手都有必胜的应手</translation>
    </message>
    <message>
        <source>Whatever the second player picks, the first player has a winning reply</source>
        <translation>无论后手选什么，先手都有必胜的应手</translation>
    </message>
    <message>
        <source>Picking %1 leaves the second player in a lost position.</source>
        <translation>选 %1 就把必败局面留给了后手。</translation>
    </message>
    <message>
        <source>Picking %1 leaves the first player in a lost position.</source>
        <translation>选 %1 就把必败局面留给了先手。</translation>
    </message>
    <message>
        <source>%1 loses at once</source>
        <translation>选 %1 立即输</translation>
    </message>
    <message>
        <source>%1: %2 and so on.</source>
        <comment>%1 leads into the list %2</comment>
        <translation>%1：%2 等。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>%1 leads into the list %2</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>Answers are hidden. Who wins from here, and why?</source>
        <translation>答案已隐藏。从这里起谁赢？为什么？</translation>
    </message>
    <message>
        <source>Reveal this position</source>
        <translation>揭晓这个局面</translation>
    </message>
    <message>
        <source>A proven pattern.</source>
        <translation>已证明的规律。</translation>
    </message>
    <message>
        <source>An observation, not a proof.</source>
        <translation>这是观察，不是证明。</translation>
    </message>
    <message numerus="yes">
        <source>in %n picks</source>
        <comment>in %n pick</comment>
        <translation>
            <numerusform>共 %n 手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wins in %n picks</source>
        <comment>wins in %n pick</comment>
        <translation>
            <numerusform>用 %n 手获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <comment>follows a pick</comment>
        <translation>必胜</translation>
    </message>
    <message>
        <source>The only pick wins for the first player:</source>
        <translation>唯一的选法就能让先手获胜：</translation>
    </message>
    <message>
        <source>The only pick wins for the second player:</source>
        <translation>唯一的选法就能让后手获胜：</translation>
    </message>
    <message>
        <source>Every pick wins for the first player:</source>
        <translation>先手怎么选都能赢：</translation>
    </message>
    <message>
        <source>Every pick wins for the second player:</source>
        <translation>后手怎么选都能赢：</translation>
    </message>
    <message>
        <source>Only one pick wins for the first player:</source>
        <translation>先手只有一种必胜的选法：</translation>
    </message>
    <message>
        <source>Only one pick wins for the second player:</source>
        <translation>后手只有一种必胜的选法：</translation>
    </message>
    <message>
        <source>%1 of the %2 picks win for the first player:</source>
        <translation>先手的 %2 种选法中有 %1 种必胜：</translation>
    </message>
    <message>
        <source>%1 of the %2 picks win for the second player:</source>
        <translation>后手的 %2 种选法中有 %1 种必胜：</translation>
    </message>
    <message>
        <source>Any other pick hands the win to the second player.</source>
        <translation>选其他任何数都会把胜局让给后手。</translation>
    </message>
    <message>
        <source>Any other pick hands the win to the first player.</source>
        <translation>选其他任何数都会把胜局让给先手。</translation>
    </message>
    <message>
        <source>Picking %1 hands the win to the second player.</source>
        <translation>选 %1 会把胜局让给后手。</translation>
    </message>
    <message>
        <source>Picking %1 hands the win to the first player.</source>
        <translation>选 %1 会把胜局让给先手。</translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>%1 leads into a list</comment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>loses at once</source>
        <comment>follows a pick</comment>
        <translation>立即输</translation>
    </message>
    <message>
        <source>Only the winner is known here, not how many picks it takes.</source>
        <translation>这里只知道谁赢，不知道要下几手。</translation>
    </message>
    <message>
        <source>&lt;b&gt;The best line&lt;/b&gt;, where the winner hurries and the loser delays:</source>
        <translation>&lt;b&gt;最佳着法&lt;/b&gt;（胜方尽快取胜，负方尽量拖延）：</translation>
    </message>
    <message>
        <source>&lt;b&gt;A line of play&lt;/b&gt;, where the winner keeps to the proof:</source>
        <translation>&lt;b&gt;一种下法&lt;/b&gt;（胜方按证明中的策略来下）：</translation>
    </message>
    <message>
        <source>pick</source>
        <comment>heads a row of numbers</comment>
        <translation>选数</translation>
    </message>
    <message>
        <source>sum</source>
        <comment>heads a row of numbers</comment>
        <translation>累计和</translation>
    </message>
    <message>
        <source>Picking %1 leaves %2 needed.</source>
        <translation>选 %1 之后还差 %2。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>no slide of the lesson has a task</source>
        <translation>课件中没有带题目的幻灯片</translation>
    </message>
    <message>
        <source>the lesson&apos;s only tasks are to play the computer, which cannot be done on paper</source>
        <translation>课件中的题目都是与电脑对战，无法在纸上完成</translation>
    </message>
    <message numerus="yes">
        <source>the tasks of slides %1 are left out, since they are to play the computer</source>
        <comment>the task of slide %1 is left out, since it is to play the computer</comment>
        <translation>
            <numerusform>第 %1 张幻灯片的题目是与电脑对战，已省略</numerusform>
        </translation>
    </message>
    <message>
        <source>a worksheet needs at least one kind of exercise</source>
        <translation>练习卷至少需要一种题型</translation>
    </message>
    <message>
        <source>a game against the computer cannot be played on paper</source>
        <translation>与电脑对战无法在纸上进行</translation>
    </message>
    <message>
        <source>a worksheet has 1 to %1 exercises</source>
        <translation>练习卷应有 1 到 %1 道题</translation>
    </message>
    <message>
        <source>a worksheet has 1 to %1 versions</source>
        <translation>练习卷应有 1 到 %1 个版本</translation>
    </message>
    <message>
        <source>one exercise gives away another&apos;s answer with every seed that was tried; ask for fewer exercises or versions, or for harder ones</source>
        <translation>试过的每个种子都会让某道题泄露另一道题的答案；请减少题数或版本数，或者提高难度</translation>
    </message>
    <message>
        <source>%1 must be 0 or more, not %2</source>
        <translation>%1 必须大于等于 0，不能是 %2</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a noun, before a line to write on</comment>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer key, version %1</source>
        <translation>参考答案，%1 卷</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>%1 卷</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation>我能赢吗？</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Two players take turns picking from the numbers 1 to max, or from the numbers listed. Each number can be picked only once, and every pick adds to one shared sum. Whoever brings the sum to the total or past it wins. Assume that both players play as well as they can.</source>
        <translation>两名玩家轮流从 1 到最大数（或列出的数）中选数。每个数只能选一次，选出的数都加到同一个累计和上。使累计和达到或超过目标值的一方获胜。假设双方都下得最好。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Can I Win? A worksheet</source>
        <translation>我能赢吗？练习卷</translation>
    </message>
</context>
<context>
    <name>caniwin::AlgorithmsPanel</name>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Order of trying the numbers</source>
        <translation>尝试各数的顺序</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Chart the algorithms&apos; work as max grows</source>
        <translation>画出各算法的工作量随最大数的增长</translation>
    </message>
    <message>
        <source>Show the hidden result of this step (R)</source>
        <translation>显示这一步隐藏的结果 (R)</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>在此停留</translation>
    </message>
    <message>
        <source>While presenting, Page Down goes from one stop to the next (S)</source>
        <translation>放映时，Page Down 从一个停留点转到下一个 (S)</translation>
    </message>
    <message>
        <source>Two bars</source>
        <translation>条形对比</translation>
    </message>
    <message>
        <source>Compare the work with and without a memo, on this game alone</source>
        <translation>只就这一局，比较有无备忘录时的工作量</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation>正在记录运行过程…</translation>
    </message>
    <message>
        <source>Stop here (%1)</source>
        <translation>在此停留 (%1)</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>This mask, and the entries read</source>
        <translation>当前掩码及读取的条目</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Memo, as stored</source>
        <translation>备忘录（按存入顺序）</translation>
    </message>
    <message>
        <source>Memo, by mask</source>
        <translation>备忘录（按掩码）</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>运行过程</translation>
    </message>
</context>
<context>
    <name>caniwin::Appearance</name>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Large type</source>
        <translation>大号字体(&amp;L)</translation>
    </message>
</context>
<context>
    <name>caniwin::Application</name>
    <message>
        <source>That could not be finished: %1. Your work is still open, and can be saved.</source>
        <translation>操作未能完成：%1。你的工作仍然打开着，可以保存。</translation>
    </message>
</context>
<context>
    <name>caniwin::AskBar</name>
    <message>
        <source>What runs across the map. Slack is the pool&apos;s sum minus the total.</source>
        <translation>胜负图的横轴。余量是数字池总和减目标值。</translation>
    </message>
    <message>
        <source>Across total</source>
        <translation>横轴为目标值</translation>
    </message>
    <message>
        <source>Across slack</source>
        <translation>横轴为余量</translation>
    </message>
    <message>
        <source>Which values of max are drawn</source>
        <translation>画出哪些最大数</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>偶数行</translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation>奇数行</translation>
    </message>
    <message>
        <source>Smallest exception</source>
        <translation>最小的例外</translation>
    </message>
    <message>
        <source>Open this game</source>
        <translation>打开这一局</translation>
    </message>
    <message>
        <source>List…</source>
        <translation>列表…</translation>
    </message>
    <message>
        <source>List the games that match, to sort and play them</source>
        <translation>列出符合条件的对局，可以排序和试玩</translation>
    </message>
    <message>
        <source>Ready ones</source>
        <translation>现成条件</translation>
    </message>
    <message>
        <source>Conditions to try, and how each has fared</source>
        <translation>可以试试的条件，以及各自的检验结果</translation>
    </message>
    <message>
        <source>Ask about max, total, sum (the pool&apos;s), slack (sum − total), picks (to the end), winning (how many first picks win) and proven (1 or 0).</source>
        <comment>the names stay English</comment>
        <translation>可用：max、total、sum（总和）、slack（余量）、picks（剩余手数）、winning（必胜选法数）、proven（1 或 0）。</translation>
    </message>
</context>
<context>
    <name>caniwin::BoardPanel</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>plays the best pick</comment>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Looks ahead</source>
        <translation>前瞻</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Perfect wins fastest and loses slowest. Looks ahead sees three picks.</source>
        <translation>“完美”赢得最快、输得最慢。“前瞻”能看三手。</translation>
    </message>
    <message>
        <source>First</source>
        <comment>the first player</comment>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <comment>the second player</comment>
        <translation>后手</translation>
    </message>
</context>
<context>
    <name>caniwin::BoardView</name>
    <message>
        <source>Board: type a number, or use the arrow keys and Enter</source>
        <translation>棋盘：键入数字，或使用方向键和回车键</translation>
    </message>
    <message>
        <source>You win, as the first player</source>
        <translation>你作为先手获胜</translation>
    </message>
    <message>
        <source>You win, as the second player</source>
        <translation>你作为后手获胜</translation>
    </message>
    <message>
        <source>The computer wins, as the first player</source>
        <translation>电脑作为先手获胜</translation>
    </message>
    <message>
        <source>The computer wins, as the second player</source>
        <translation>电脑作为后手获胜</translation>
    </message>
    <message>
        <source>Computer paused</source>
        <translation>电脑已暂停</translation>
    </message>
    <message>
        <source>Computer is picking…</source>
        <translation>电脑正在选数…</translation>
    </message>
    <message>
        <source>Your pick</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1. Sum %2.</source>
        <comment>%1 names the game</comment>
        <translation>%1。累计和 %2。</translation>
    </message>
    <message>
        <source>First player may pick %1.</source>
        <translation>先手可以选 %1。</translation>
    </message>
    <message>
        <source>Second player may pick %1.</source>
        <translation>后手可以选 %1。</translation>
    </message>
    <message>
        <source>Hint: the best pick is %1.</source>
        <translation>提示：最佳的一手是 %1。</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>现在轮到电脑。</translation>
    </message>
    <message>
        <source>Typing %1…</source>
        <translation>正在输入 %1…</translation>
    </message>
</context>
<context>
    <name>caniwin::CallsView</name>
    <message>
        <source>The wrong call</source>
        <translation>出错的调用</translation>
    </message>
    <message>
        <source>Calls of this program in canIWin(%1, %2). The colours are what it answered.</source>
        <translation>这个程序在 canIWin(%1, %2) 中的调用。颜色表示它给出的答案。</translation>
    </message>
    <message>
        <source>These calls are not from this program. For comparison, a right solution makes them in canIWin(%1, %2).</source>
        <translation>这些调用不是这个程序的，而是正确解答在 canIWin(%1, %2) 中的调用，供对照。</translation>
    </message>
</context>
<context>
    <name>caniwin::CasesEditor</name>
    <message>
        <source>List of cases</source>
        <translation>用例列表</translation>
    </message>
    <message>
        <source>Type or paste cases, such as 10 11 on each line. Rows of a spreadsheet, examples from a problem page, tests and JSON work too.</source>
        <translation>输入或粘贴用例，每行一个，如 10 11。电子表格的行、题目页面中的示例、测试代码和 JSON 也可以。</translation>
    </message>
</context>
<context>
    <name>caniwin::CasesModel</name>
    <message>
        <source>Each case gets a verdict. Click one to play it.</source>
        <translation>每个用例都会得到结论。点击一个即可试玩。</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1：错误</translation>
    </message>
    <message>
        <source>false</source>
        <translation>false</translation>
    </message>
    <message>
        <source>true</source>
        <translation>true</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>caniwin::CasesPanel</name>
    <message>
        <source>Show the verdict of the selected case</source>
        <translation>显示所选用例的结论</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop solving the list</source>
        <translation>停止求解这个列表</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a file of cases</source>
        <translation>打开用例文件</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Replace the list with the clipboard</source>
        <translation>用剪贴板的内容替换列表</translation>
    </message>
    <message>
        <source>The pasted list</source>
        <translation>粘贴的列表</translation>
    </message>
    <message>
        <source>%1 is too long to show here. Type or paste to start another.</source>
        <translation>%1 太长，无法在这里显示。输入或粘贴即可另起一份。</translation>
    </message>
</context>
<context>
    <name>caniwin::Challenge</name>
    <message>
        <source>After %1, every reply loses.</source>
        <translation>选 %1 之后，对方怎么应都会输。</translation>
    </message>
    <message>
        <source>Well judged: the first player can force a win at %1.</source>
        <translation>判断正确：%1 是先手必胜。</translation>
    </message>
    <message>
        <source>Misjudged: the first player can force a win at %1.</source>
        <translation>判断错误：%1 是先手必胜。</translation>
    </message>
    <message>
        <source>Well judged: the second player can force a win at %1.</source>
        <translation>判断正确：%1 是后手必胜。</translation>
    </message>
    <message>
        <source>Misjudged: the second player can force a win at %1.</source>
        <translation>判断错误：%1 是后手必胜。</translation>
    </message>
    <message>
        <source>The challenge is over, because the board was set to another position.</source>
        <translation>棋盘换成了别的局面，挑战结束。</translation>
    </message>
    <message>
        <source>And you did.</source>
        <comment>follows: the first player can force a win</comment>
        <translation>而且你做到了。</translation>
    </message>
    <message>
        <source>Review shows where it slipped.</source>
        <translation>复盘可以看到错在哪一手。</translation>
    </message>
    <message>
        <source>Every first pick has a reply that wins, as %2 did after %1.</source>
        <translation>每种第一手都有必胜的应手，就像选 %1 之后的 %2。</translation>
    </message>
    <message>
        <source>Look again at %1.</source>
        <comment>%1 lists games as (max, total)</comment>
        <translation>不妨再看看 %1。</translation>
    </message>
</context>
<context>
    <name>caniwin::ChallengeBanner</name>
    <message>
        <source>Yes, I can win</source>
        <translation>愿意，我能赢</translation>
    </message>
    <message>
        <source>Claim that the first player wins, and play it</source>
        <translation>断定先手胜，并下完这一局</translation>
    </message>
    <message>
        <source>No, I would lose</source>
        <translation>不，我会输</translation>
    </message>
    <message>
        <source>Claim that the second player wins</source>
        <translation>断定后手胜</translation>
    </message>
    <message>
        <source>Next offer</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Max %1, total %2: would you pick first?</source>
        <translation>最大数 %1，目标值 %2：你愿意先选吗？</translation>
    </message>
    <message>
        <source>You say that you win. Show it.</source>
        <translation>你说你能赢。请下出来看看。</translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation>这一局结束了。</translation>
    </message>
    <message>
        <source>%1 of %2 right, %3 won</source>
        <translation>%2 局中判对 %1 局，赢了 %3 局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The challenge is over.</source>
        <translation>挑战结束。</translation>
    </message>
    <message>
        <source>Another challenge</source>
        <translation>再挑战一次</translation>
    </message>
</context>
<context>
    <name>caniwin::ChartsPanel</name>
    <message>
        <source>Total %1: hidden</source>
        <translation>目标值 %1：已隐藏</translation>
    </message>
    <message>
        <source>Total %1: %2</source>
        <translation>目标值 %1：%2</translation>
    </message>
    <message>
        <source>%1: hidden</source>
        <comment>%1 heads a chart</comment>
        <translation>%1：已隐藏</translation>
    </message>
    <message>
        <source>%1: beyond the map&apos;s range</source>
        <comment>%1 heads a chart</comment>
        <translation>%1：超出胜负图的范围</translation>
    </message>
    <message>
        <source>%1: choose that layer of the map</source>
        <comment>%1 heads a chart</comment>
        <translation>%1：请选择胜负图的这个图层</translation>
    </message>
    <message>
        <source>%1: not solved yet</source>
        <comment>%1 heads a chart</comment>
        <translation>%1：尚未求解</translation>
    </message>
</context>
<context>
    <name>caniwin::CheckPanel</name>
    <message>
        <source>Check my solution</source>
        <translation>检查我的解答</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Bring the slide back</source>
        <translation>回到幻灯片</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>错在哪里</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Every answer so far is right. Trying large games…</source>
        <translation>目前的答案全部正确。正在尝试较大的对局…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Try no more games</source>
        <translation>不再测试更多对局</translation>
    </message>
    <message>
        <source>Stopped before there was a verdict.</source>
        <translation>已停止，尚未得出结论。</translation>
    </message>
    <message>
        <source>Going on through all %1 games of the problem…</source>
        <translation>正在继续测试本题的全部 %1 局…</translation>
    </message>
    <message>
        <source>You stopped it. The verdict covers the games that were tried.</source>
        <translation>你已停止检查。结论只涵盖已测试的对局。</translation>
    </message>
    <message>
        <source>Write or paste your canIWin in the editor, and press Check. It is compared with the solver, game by game.</source>
        <translation>在编辑器中编写或粘贴你的 canIWin，然后点“检查”。它会与求解器逐局比较。</translation>
    </message>
    <message>
        <source>You can also open a file, or drop one on the window: %1. It is checked again each time that you save it.</source>
        <translation>也可以打开文件，或把文件拖到窗口上：%1。每次保存该文件都会重新检查。</translation>
    </message>
    <message>
        <source>Played alone, this game gets the right answer. Does something stay in your program from the games before it?</source>
        <translation>单独运行这一局时，答案是正确的。程序里是否留下了前几局的数据？</translation>
    </message>
    <message>
        <source>The code was read as %1. If it is in another language, choose that above the editor.</source>
        <translation>这段代码是按 %1 读取的。如果它是别的语言，请在编辑器上方选择。</translation>
    </message>
    <message>
        <source>What it printed in canIWin(%1, %2)</source>
        <translation>程序在 canIWin(%1, %2) 中打印的内容</translation>
    </message>
    <message>
        <source>Click any red cell of the map to follow that game.</source>
        <translation>点击胜负图上任意一个红色格子，即可跟踪那一局。</translation>
    </message>
</context>
<context>
    <name>caniwin::CodeEditor</name>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>caniwin::CodePane</name>
    <message>
        <source>The language, or the file</source>
        <translation>语言或文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the code to a file (Ctrl+S)</source>
        <translation>把代码保存到文件（Ctrl+S）</translation>
    </message>
    <message>
        <source>Solution</source>
        <comment>A student&apos;s code</comment>
        <translation>解答</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Check (Ctrl+Enter)</source>
        <translation>检查（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Check my solution</source>
        <translation>检查我的解答</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>保存代码</translation>
    </message>
    <message>
        <source>Another program has changed %1, and your edits here are not saved. Which do you want to go on with?</source>
        <translation>另一个程序修改了 %1，而你在这里的修改尚未保存。要继续使用哪一份？</translation>
    </message>
    <message>
        <source>&amp;My edits</source>
        <translation>我的修改(&amp;M)</translation>
    </message>
    <message>
        <source>The &amp;file</source>
        <translation>磁盘上的文件(&amp;F)</translation>
    </message>
</context>
<context>
    <name>caniwin::ComputerPlayer</name>
    <message>
        <source>This position is not solved, so the computer only looked ahead.</source>
        <translation>这个局面尚未求解，所以电脑只做了前瞻。</translation>
    </message>
</context>
<context>
    <name>caniwin::ConditionField</name>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>A condition, such as total % (max + 1) == 0, or winning == 1 and picks &gt;= 7</source>
        <translation>条件，如 total % (max + 1) == 0，或 winning == 1 and picks &gt;= 7</translation>
    </message>
</context>
<context>
    <name>caniwin::Document</name>
    <message>
        <source>The answers stay hidden while a score is kept.</source>
        <translation>计分期间答案保持隐藏。</translation>
    </message>
</context>
<context>
    <name>caniwin::EditActions</name>
    <message>
        <source>There was no edit to undo, so a pick was taken back.</source>
        <translation>没有可撤销的编辑，所以收回了一手。</translation>
    </message>
    <message>
        <source>Undid %1.</source>
        <comment>%1 is a message of Edits</comment>
        <translation>已撤销：%1。</translation>
    </message>
    <message>
        <source>Redid %1.</source>
        <comment>%1 is a message of Edits</comment>
        <translation>已重做：%1。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <comment>%1 is a message of Edits</comment>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo a pick</source>
        <translation>撤销一手(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <comment>%1 is a message of Edits</comment>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo a pick</source>
        <translation>重做一手(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
</context>
<context>
    <name>caniwin::EnginesChart</name>
    <message>
        <source>Work of the algorithms as max grows</source>
        <translation>各算法的工作量随最大数的增长</translation>
    </message>
</context>
<context>
    <name>caniwin::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy alt te&amp;xt</source>
        <translation>复制替代文本(&amp;X)</translation>
    </message>
    <message>
        <source>What the figure shows, in words, for readers who cannot see it</source>
        <translation>用文字说明图的内容，供看不到图的读者使用</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>图(&amp;F)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mark cells</source>
        <translation>圈出格子(&amp;M)</translation>
    </message>
    <message>
        <source>Totals, such as 9, 14</source>
        <translation>目标值，如 9, 14</translation>
    </message>
    <message>
        <source>max:total, such as 10:40, 5:12</source>
        <translation>最大数:目标值，如 10:40, 5:12</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存图</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>Copied as text</source>
        <translation>已复制为文本</translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation>已复制为图像</translation>
    </message>
    <message>
        <source>Copied at %1 × %2, the clipboard&apos;s limit. Save it for the full size.</source>
        <translation>已按剪贴板的上限 %1 × %2 复制。要完整尺寸请保存。</translation>
    </message>
    <message>
        <source>Copied the description as text</source>
        <translation>已把说明复制为文本</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>$2^n$ is set as maths.</source>
        <translation>$2^n$ 会显示为数学公式。</translation>
    </message>
    <message>
        <source>To add a label, right-click the map in the window.</source>
        <translation>要添加标注，请在窗口中右击胜负图。</translation>
    </message>
    <message>
        <source>To add a label, right-click a tile in the window.</source>
        <translation>要添加标注，请在窗口中右击数字牌。</translation>
    </message>
    <message>
        <source>To add a label, right-click a node in the window.</source>
        <translation>要添加标注，请在窗口中右击节点。</translation>
    </message>
</context>
<context>
    <name>caniwin::Game</name>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Solving was cancelled.</source>
        <translation>求解已取消。</translation>
    </message>
    <message>
        <source>Not solved from here.</source>
        <translation>从这里起尚未求解。</translation>
    </message>
    <message>
        <source>Not solved: %1.</source>
        <translation>未能求解：%1。</translation>
    </message>
</context>
<context>
    <name>caniwin::GameBar</name>
    <message>
        <source>Max, the largest number</source>
        <translation>最大数，即可选的最大的数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>&amp;max</source>
        <translation>最大数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;total</source>
        <translation>目标值(&amp;T)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Other numbers, copies and goals</source>
        <translation>其他数字、份数和胜负条件</translation>
    </message>
</context>
<context>
    <name>caniwin::LabelEditor</name>
    <message>
        <source>A slide has at most %1 labels.</source>
        <translation>一张幻灯片最多有 %1 个标注。</translation>
    </message>
    <message>
        <source>The lesson is put aside, so this label will not be kept.</source>
        <translation>课件已暂时搁置，所以这个标注不会保留。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Type a label, then Enter</source>
        <translation>输入标注，然后按回车键</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Place automatically</source>
        <translation>自动放置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete &amp;all %1 here</source>
        <translation>删除这里的全部 %1 个(&amp;A)</translation>
    </message>
</context>
<context>
    <name>caniwin::LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <comment>keep the English word too, for someone who is lost</comment>
        <translation>语言 / Language(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;As the system</source>
        <translation>跟随系统(&amp;A)</translation>
    </message>
    <message>
        <source>No installed font can show %1. Install one, such as fonts-noto-cjk for Chinese, and start again.</source>
        <translation>已安装的字体都不能显示 %1。请安装一种（如用于中文的 fonts-noto-cjk），然后重新启动。</translation>
    </message>
</context>
<context>
    <name>caniwin::LessonCommands</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the title of a file chooser</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Lessons, grade reports and cases</source>
        <translation>课件、评测报告和用例</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Single slides</source>
        <translation>单张幻灯片(&amp;S)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since it was opened here. Replacing it would lose those changes.</source>
        <translation>%1 在这里打开之后，被另一个窗口或程序修改过。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save the changes to this lesson?</source>
        <translation>要保存对这份课件的修改吗？</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save your work: %1.</source>
        <translation>无法保留恢复副本，请保存你的工作：%1。</translation>
    </message>
    <message>
        <source>Can I Win ended before a new lesson was saved. Restore it?</source>
        <translation>“我能赢吗”在一份新课件保存之前就退出了。要恢复它吗？</translation>
    </message>
    <message>
        <source>Can I Win ended before the changes to %1 were saved. Restore them?</source>
        <translation>“我能赢吗”在 %1 的修改保存之前就退出了。要恢复这些修改吗？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation>下次再问(&amp;N)</translation>
    </message>
</context>
<context>
    <name>caniwin::LessonExportDialog</name>
    <message>
        <source>Export the lesson</source>
        <translation>导出课件</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>With the p&amp;rivate notes</source>
        <translation>包含私人备注(&amp;R)</translation>
    </message>
    <message>
        <source>A page for &amp;every press</source>
        <translation>每按一次键占一页(&amp;E)</translation>
    </message>
    <message>
        <source>With the &amp;answers</source>
        <translation>包含答案(&amp;A)</translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>显示的页</translation>
    </message>
    <message>
        <source>Each reveal, and each stop of a trace, gets a page of its own</source>
        <translation>每次揭晓和运行过程的每个停留点都单独占一页</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>形式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>Pa&amp;ge shown</source>
        <translation>显示的页(&amp;G)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>pages</comment>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>caniwin::MainWindow</name>
    <message>
        <source>New here? Learn it in twenty minutes</source>
        <translation>第一次来？二十分钟学会它</translation>
    </message>
    <message>
        <source>The Help menu keeps this lesson</source>
        <translation>这份课件在“帮助”菜单里随时可以找到</translation>
    </message>
    <message>
        <source>%1 – Can I Win</source>
        <translation>%1 – 我能赢吗</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The whole slide</source>
        <translation>整张幻灯片</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>已保存。%1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Slides</source>
        <translation>幻灯片(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Learn it on your own</source>
        <translation>自学教程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>使用指南(&amp;G)</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Export, copy or print…</source>
        <translation>导出、复制或打印(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;lesson…</source>
        <translation>导出课件(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Mark homework…</source>
        <translation>批改作业(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Challenge</source>
        <translation>挑战(&amp;C)</translation>
    </message>
    <message>
        <source>Pr&amp;actice…</source>
        <translation>练习(&amp;A)…</translation>
    </message>
    <message>
        <source>Chec&amp;k my solution…</source>
        <translation>检查我的解答(&amp;K)…</translation>
    </message>
    <message>
        <source>Ru&amp;les…</source>
        <translation>规则(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rehearse, with the presenter&apos;s window</source>
        <translation>用演讲者窗口排练(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>题目(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>隐藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>Reveal the &amp;board&apos;s position</source>
        <translation>揭晓棋盘上的局面(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;ill the window with this view</source>
        <translation>用这个视图填满窗口(&amp;I)</translation>
    </message>
    <message>
        <source>Ne&amp;xt view</source>
        <translation>下一个视图(&amp;X)</translation>
    </message>
    <message>
        <source>Solve the &amp;map with</source>
        <translation>胜负图的求解算法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>不再显示</translation>
    </message>
</context>
<context>
    <name>caniwin::MapCanvas</name>
    <message>
        <source>Map of games</source>
        <translation>胜负图</translation>
    </message>
</context>
<context>
    <name>caniwin::MapDocument</name>
    <message>
        <source>The map stopped: %1</source>
        <translation>胜负图已停止求解：%1</translation>
    </message>
</context>
<context>
    <name>caniwin::MapPanel</name>
    <message>
        <source>What the map shows</source>
        <translation>胜负图显示的内容</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>Mark the proven patterns, and where “multiples of max + 1 lose” holds</source>
        <translation>标出已证明的规律，以及“max + 1 的倍数必败”成立的地方</translation>
    </message>
    <message>
        <source>Show the chosen cell&apos;s answer (Space, or a double click)</source>
        <translation>显示所选格子的答案（空格或双击）</translation>
    </message>
    <message>
        <source>Close report</source>
        <translation>关闭报告</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Test a condition on every game, or lay the map out by slack (Ctrl+F)</source>
        <translation>在每一局上检验一个条件，或按余量排列胜负图 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小 (−)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Zoom in (+, or the wheel). Shift and a drag zooms to a region.</source>
        <translation>放大（+ 或滚轮）。按住 Shift 拖动可以放大一个区域。</translation>
    </message>
    <message>
        <source>Fit the reachable totals (F)</source>
        <translation>缩放到可达的目标值 (F)</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大数</translation>
    </message>
    <message>
        <source>The map&apos;s lowest max</source>
        <translation>胜负图中最大数的下限</translation>
    </message>
    <message>
        <source>The map&apos;s highest max</source>
        <translation>胜负图中最大数的上限</translation>
    </message>
    <message>
        <source>&amp;Ask the map</source>
        <translation>向胜负图提问(&amp;A)</translation>
    </message>
    <message>
        <source>The map keeps its range: %1</source>
        <translation>胜负图保持原来的范围：%1</translation>
    </message>
    <message>
        <source>slack</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>The map&apos;s lowest slack</source>
        <translation>胜负图中余量的下限</translation>
    </message>
    <message>
        <source>The map&apos;s highest slack</source>
        <translation>胜负图中余量的上限</translation>
    </message>
    <message>
        <source>total</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>The map&apos;s lowest total</source>
        <translation>胜负图中目标值的下限</translation>
    </message>
    <message>
        <source>The map&apos;s highest total</source>
        <translation>胜负图中目标值的上限</translation>
    </message>
    <message>
        <source>%1, slack %2</source>
        <comment>%1 names a game</comment>
        <translation>%1，余量 %2</translation>
    </message>
    <message>
        <source>%1 is outside the map</source>
        <translation>%1 不在胜负图内</translation>
    </message>
    <message>
        <source>%1: who wins?</source>
        <translation>%1：谁赢？</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a game and its verdict</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>a verdict and a remark</comment>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>Show the map&apos;s range and zoom</source>
        <translation>显示胜负图的范围和缩放</translation>
    </message>
</context>
<context>
    <name>caniwin::MarkingPanel</name>
    <message>
        <source>%1 × %2</source>
        <comment>So many solutions have this mistake</comment>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Choose a student to see their code, and their wrong cells on the map.</source>
        <translation>选择一名学生，查看其代码和胜负图上答错的格子。</translation>
    </message>
    <message>
        <source>Mark homework</source>
        <translation>批改作业</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Bring the slide back. Marking goes on, and its results are kept.</source>
        <translation>回到幻灯片。批改会继续，结果会保留。</translation>
    </message>
    <message>
        <source>Choose a folder and mark it…</source>
        <translation>选择文件夹并批改…</translation>
    </message>
    <message>
        <source>Mark the homework in a folder</source>
        <translation>批改文件夹中的作业</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>错在哪里</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Save a row for each student</source>
        <translation>为每名学生保存一行</translation>
    </message>
    <message>
        <source>Feedback…</source>
        <translation>反馈…</translation>
    </message>
    <message>
        <source>Save a PDF page for each student</source>
        <translation>为每名学生保存一页 PDF</translation>
    </message>
    <message>
        <source>Save the feedback in a folder</source>
        <translation>把反馈保存到文件夹</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新批改…</translation>
    </message>
    <message>
        <source>Mark another folder</source>
        <translation>批改另一个文件夹</translation>
    </message>
    <message>
        <source>Back to the commonest mistakes</source>
        <translation>返回最常见的错误</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>CSV table for Excel</source>
        <translation>用于 Excel 的 CSV 表格</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Saved a page for each student in %1</source>
        <translation>已在 %1 中为每名学生保存一页</translation>
    </message>
    <message>
        <source>Saved, but %1.</source>
        <translation>已保存，但%1。</translation>
    </message>
    <message>
        <source>Stopped with %1 of %2 marked.</source>
        <translation>已停止，%2 份中批改了 %1 份。</translation>
    </message>
    <message>
        <source>Choose a learning platform&apos;s download, unpacked, or a folder with a file or a subfolder for each student: %1.

Each solution is tried on max %2 to %3 with totals %4 to %5, then on large games that need a memo, and then on more games up to max 20.</source>
        <translation>请选择从教学平台下载并已解压的文件夹，或者每名学生各有一个文件或子文件夹的文件夹：%1。

每份解答先用最大数 %2 至 %3、目标值 %4 至 %5 的对局测试，再用需要备忘录的大对局测试，最后用最大数不超过 20 的更多对局测试。</translation>
    </message>
    <message>
        <source>Passed over, as nobody&apos;s solution: %1</source>
        <translation>以下内容不是任何人的解答，已跳过：%1</translation>
    </message>
    <message>
        <source>This folder already has feedback for these students. Replace it?</source>
        <translation>此文件夹中已有这些学生的反馈。要替换吗？</translation>
    </message>
    <message>
        <source>✓ passes</source>
        <translation>✓ 通过</translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation>✗ %1</translation>
    </message>
    <message>
        <source>not graded</source>
        <translation>未评测</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>caniwin::MatchList</name>
    <message>
        <source>Games that match</source>
        <translation>符合条件的对局</translation>
    </message>
</context>
<context>
    <name>caniwin::MoreButton</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>caniwin::NotesEditor</name>
    <message>
        <source>Part of the long notes</source>
        <translation>长篇讲解的一部分</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
</context>
<context>
    <name>caniwin::NotesPanel</name>
    <message>
        <source>The slide, as it is projected</source>
        <translation>幻灯片的放映效果</translation>
    </message>
</context>
<context>
    <name>caniwin::PageForm</name>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>幻灯片，16:9</translation>
    </message>
    <message>
        <source>A4, landscape</source>
        <translation>A4，横向</translation>
    </message>
    <message>
        <source>Letter, landscape</source>
        <translation>Letter，横向</translation>
    </message>
    <message>
        <source>A4, portrait</source>
        <translation>A4，纵向</translation>
    </message>
    <message>
        <source>Letter, portrait</source>
        <translation>Letter，纵向</translation>
    </message>
    <message>
        <source>Printed column</source>
        <translation>印刷单栏</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>自定义尺寸</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Colour, safe for colour-blind readers</source>
        <translation>彩色，色盲读者也能分辨</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>Black and white, for a photocopier</source>
        <translation>黑白，适合复印</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation>透明背景(&amp;B)</translation>
    </message>
    <message>
        <source>Show &amp;answers</source>
        <translation>显示答案(&amp;A)</translation>
    </message>
    <message>
        <source>Unit of size</source>
        <translation>尺寸单位</translation>
    </message>
    <message>
        <source>Line of r&amp;ules</source>
        <translation>规则行(&amp;U)</translation>
    </message>
    <message>
        <source>Count l&amp;ine</source>
        <translation>计数行(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Words in cells</source>
        <translation>格子中的文字(&amp;W)</translation>
    </message>
    <message>
        <source> pt</source>
        <comment>points of type, after a number</comment>
        <translation> 磅</translation>
    </message>
    <message>
        <source>To suit the page</source>
        <translation>随页面而定</translation>
    </message>
    <message>
        <source>The size of the figure&apos;s smallest type</source>
        <translation>图中最小文字的字号</translation>
    </message>
    <message>
        <source>T&amp;ype size</source>
        <translation>字号(&amp;Y)</translation>
    </message>
    <message>
        <source>Pal&amp;ette</source>
        <translation>配色(&amp;E)</translation>
    </message>
    <message>
        <source>The line that states the condition and counts its games</source>
        <translation>写明条件并统计对局数的那一行</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>页面(&amp;G)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>px</source>
        <comment>pixels</comment>
        <translation>像素</translation>
    </message>
    <message>
        <source>cm</source>
        <comment>centimetres</comment>
        <translation>厘米</translation>
    </message>
    <message>
        <source>mm</source>
        <comment>millimetres</comment>
        <translation>毫米</translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source> dpi</source>
        <comment>dots per inch, after a number</comment>
        <translation> dpi</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>分辨率(&amp;R)</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>The usual font</source>
        <translation>默认字体</translation>
    </message>
</context>
<context>
    <name>caniwin::Panel</name>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
</context>
<context>
    <name>caniwin::PickList</name>
    <message>
        <source>Picks so far</source>
        <translation>已有的着法</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any pick</comment>
        <translation>开局</translation>
    </message>
    <message>
        <source>Pick %1: the first player took %2</source>
        <translation>第 %1 手：先手选了 %2</translation>
    </message>
    <message>
        <source>Pick %1: the second player took %2</source>
        <translation>第 %1 手：后手选了 %2</translation>
    </message>
</context>
<context>
    <name>caniwin::PlayActions</name>
    <message>
        <source>&amp;Take back a pick</source>
        <translation>收回一手(&amp;T)</translation>
    </message>
    <message>
        <source>Play it a&amp;gain</source>
        <comment>a pick that was taken back</comment>
        <translation>重下这一手(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>重新开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation>暂停电脑(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation>交换先后手(&amp;W)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>提示(&amp;I)</translation>
    </message>
    <message>
        <source>Play the &amp;best pick</source>
        <translation>下最佳的一手(&amp;B)</translation>
    </message>
    <message>
        <source>Show every tile&apos;s &amp;value</source>
        <translation>显示每张数字牌的胜负(&amp;V)</translation>
    </message>
    <message>
        <source>Revi&amp;ew the game</source>
        <translation>复盘这一局(&amp;E)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>caniwin::Practice</name>
    <message>
        <source>The practice is over, because the board was set to another game.</source>
        <translation>棋盘换成了别的对局，练习结束。</translation>
    </message>
</context>
<context>
    <name>caniwin::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Ten tasks, checked as you go. The open lesson stays as it is.</source>
        <translation>十道题，边做边判。打开的课件保持不变。</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>难度(&amp;I)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>caniwin::PresenterWindow</name>
    <message>
        <source>The class&apos;s screen is blank. Page Down shows it again.</source>
        <translation>学生的屏幕已黑屏。按 Page Down 重新显示。</translation>
    </message>
    <message>
        <source>Page Down reveals the answers.</source>
        <translation>按 Page Down 揭晓答案。</translation>
    </message>
    <message>
        <source>Page Down goes to the trace&apos;s next stop.</source>
        <translation>按 Page Down 转到运行过程的下一个停留点。</translation>
    </message>
    <message>
        <source>Page Down goes to the next slide.</source>
        <translation>按 Page Down 转到下一张幻灯片。</translation>
    </message>
    <message>
        <source>This is the last slide. Escape ends.</source>
        <translation>这是最后一张幻灯片。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Presenter – Can I Win</source>
        <translation>演讲者 – 我能赢吗</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人备注</translation>
    </message>
    <message>
        <source>This slide has no private notes.</source>
        <translation>这张幻灯片没有私人备注。</translation>
    </message>
    <message>
        <source>What the class sees</source>
        <translation>学生看到的画面</translation>
    </message>
    <message>
        <source>What the next press brings</source>
        <translation>再按一次键后的画面</translation>
    </message>
    <message>
        <source>F5 resets the slide · B blanks the screen · Ctrl and + or − change the type · Escape ends</source>
        <translation>F5 重置幻灯片 · B 黑屏 · Ctrl 加 + 或 − 调整字号 · Esc 结束</translation>
    </message>
    <message>
        <source>%1 / %2   %3</source>
        <translation>%1 / %2   %3</translation>
    </message>
    <message>
        <source>%1:%2 gone   ·   %3</source>
        <translation>已用时 %1:%2   ·   %3</translation>
    </message>
</context>
<context>
    <name>caniwin::PreviewDialog</name>
    <message>
        <source>Work in progress</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <translation>Letter</translation>
    </message>
</context>
<context>
    <name>caniwin::RangeFields</name>
    <message>
        <source>to</source>
        <comment>between the ends of a range</comment>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>caniwin::ReviewPanel</name>
    <message>
        <source>Try again from here</source>
        <translation>从这里重试</translation>
    </message>
    <message>
        <source>Go back to just before that pick</source>
        <translation>回到那一手之前</translation>
    </message>
    <message>
        <source>Who stood to win after each pick</source>
        <translation>每一手之后哪一方必胜</translation>
    </message>
    <message>
        <source>Show the review, and no other answer</source>
        <translation>只显示复盘，不显示其他答案</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>开局时：%1</translation>
    </message>
    <message>
        <source>After the first player took %1: %2</source>
        <translation>先手选 %1 之后：%2</translation>
    </message>
    <message>
        <source>After the second player took %1: %2</source>
        <translation>后手选 %1 之后：%2</translation>
    </message>
    <message>
        <source>Answers are hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>还没有可复盘的内容</translation>
    </message>
    <message>
        <source>The review shows who stood to win after each pick of the game on the board, and which pick threw the win away.</source>
        <translation>复盘显示棋盘上这一局每一手之后哪一方必胜，以及哪一手葬送了胜局。</translation>
    </message>
    <message>
        <source>Pick #%1 threw the win away</source>
        <translation>第 %1 手葬送了胜局</translation>
    </message>
    <message>
        <source>No pick threw a win away</source>
        <translation>没有哪一手葬送胜局</translation>
    </message>
    <message>
        <source>First player stood to win from the start, and never let go.</source>
        <translation>先手从开局起就必胜，并且一直没有失手。</translation>
    </message>
    <message>
        <source>Second player stood to win from the start, and never let go.</source>
        <translation>后手从开局起就必胜，并且一直没有失手。</translation>
    </message>
    <message>
        <source>First player stood to win wherever the game is solved, and never let go.</source>
        <translation>在已求解的局面中先手都必胜，并且一直没有失手。</translation>
    </message>
    <message>
        <source>Second player stood to win wherever the game is solved, and never let go.</source>
        <translation>在已求解的局面中后手都必胜，并且一直没有失手。</translation>
    </message>
</context>
<context>
    <name>caniwin::RulesDialog</name>
    <message>
        <source>Copies of each number</source>
        <translation>每个数的份数</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>胜负条件</translation>
    </message>
    <message>
        <source>Reach: getting to the total or past it wins</source>
        <translation>达到：达到或超过目标值的一方获胜</translation>
    </message>
    <message>
        <source>Exact: never pass it; whoever cannot pick loses</source>
        <translation>恰好：不得超过目标值，没有数可选的一方输</translation>
    </message>
    <message>
        <source>Avoid: getting to the total or past it loses</source>
        <translation>避开：达到或超过目标值的一方输</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>&amp;Ordinary game</source>
        <translation>标准游戏(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation>数字(&amp;N)</translation>
    </message>
    <message>
        <source>A max such as 10, or a list such as 2, 3, 5, 7</source>
        <translation>最大数（如 10），或列表（如 2, 3, 5, 7）</translation>
    </message>
    <message>
        <source>&amp;Total</source>
        <translation>目标值(&amp;T)</translation>
    </message>
    <message>
        <source>Co&amp;pies</source>
        <translation>份数(&amp;P)</translation>
    </message>
    <message>
        <source>How often each number may be picked; 0 is unlimited</source>
        <translation>每个数可以选几次；0 表示不限</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>胜负条件(&amp;G)</translation>
    </message>
</context>
<context>
    <name>caniwin::ShownTree</name>
    <message>
        <source>The tree is at its limit of %1. Collapse a branch, or choose a deeper root.</source>
        <translation>博弈树已达到 %1的上限。请折叠一个分支，或选择更深的根节点。</translation>
    </message>
    <message>
        <source>Expanding stopped at the limit of %1, at depth %2.</source>
        <translation>展开到深度 %2 时达到了 %1的上限。</translation>
    </message>
</context>
<context>
    <name>caniwin::SlideActions</name>
    <message>
        <source>&amp;New slide from what is on show</source>
        <translation>用当前内容新建幻灯片(&amp;N)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>前移(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;later</source>
        <translation>后移(&amp;L)</translation>
    </message>
    <message>
        <source>Pre&amp;vious slide</source>
        <translation>上一张幻灯片(&amp;V)</translation>
    </message>
    <message>
        <source>Ne&amp;xt slide</source>
        <translation>下一张幻灯片(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Add the slides of another lesson…</source>
        <translation>添加另一份课件的幻灯片(&amp;A)…</translation>
    </message>
    <message>
        <source>Title of the le&amp;sson…</source>
        <translation>课件标题(&amp;S)…</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课件标题</translation>
    </message>
    <message>
        <source>It heads the handout and the web page. Without one, the first slide&apos;s serves.</source>
        <translation>它显示在讲义和网页的顶部。不填则使用第一张幻灯片的标题。</translation>
    </message>
    <message>
        <source>Add the slides of a lesson</source>
        <translation>添加课件的幻灯片</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课件</translation>
    </message>
</context>
<context>
    <name>caniwin::SlideBar</name>
    <message>
        <source>Title of the slide</source>
        <translation>幻灯片标题</translation>
    </message>
    <message>
        <source>What the slide shows</source>
        <translation>幻灯片显示的内容</translation>
    </message>
    <message>
        <source>All three views</source>
        <translation>全部三个视图</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>胜负图</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Words alone</source>
        <translation>只有文字</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>The slide&apos;s notes</source>
        <translation>幻灯片的讲解</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>新建幻灯片</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
</context>
<context>
    <name>caniwin::SlideStrip</name>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
</context>
<context>
    <name>caniwin::SlideTask</name>
    <message>
        <source>This slide cannot have the task “%1”: %2.</source>
        <translation>这张幻灯片不能设置题目“%1”：%2。</translation>
    </message>
</context>
<context>
    <name>caniwin::SolutionView</name>
    <message>
        <source>Solution</source>
        <comment>A student&apos;s code</comment>
        <translation>解答</translation>
    </message>
    <message>
        <source>The code of the student that you choose is shown here.</source>
        <translation>所选学生的代码会显示在这里。</translation>
    </message>
</context>
<context>
    <name>caniwin::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop solving (Esc)</source>
        <translation>停止求解 (Esc)</translation>
    </message>
    <message>
        <source>Resume solving</source>
        <translation>继续求解</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Solving the game</source>
        <translation>正在求解对局</translation>
    </message>
    <message>
        <source>Solving the map</source>
        <translation>正在求解胜负图</translation>
    </message>
    <message>
        <source>Solving the game, %1</source>
        <comment>%1 is the time left</comment>
        <translation>正在求解对局，%1</translation>
    </message>
    <message>
        <source>Solving the map, %1</source>
        <comment>%1 is the time left</comment>
        <translation>正在求解胜负图，%1</translation>
    </message>
    <message>
        <source>Click the map to play a game, or right-click it to add a label.</source>
        <translation>单击胜负图可以玩那一局，右击可以添加标注。</translation>
    </message>
</context>
<context>
    <name>caniwin::StudyBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Go on from here next time</source>
        <translation>下次从这里继续</translation>
    </message>
    <message>
        <source>First slide</source>
        <translation>第一张</translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>the slide&apos;s game or task</comment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the slide before</comment>
        <translation>上一张</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>slide</comment>
        <translation>下一张</translation>
    </message>
</context>
<context>
    <name>caniwin::TaskArea</name>
    <message>
        <source>Try the missed ones again</source>
        <translation>重做答错的题</translation>
    </message>
    <message>
        <source>Another round…</source>
        <translation>再来一轮…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>%2 题中一次答对 %1 题</translation>
    </message>
    <message>
        <source>Missed:</source>
        <translation>答错的题：</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Seed %1, %2</source>
        <translation>种子 %1，%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>caniwin::TaskBar</name>
    <message>
        <source>Try it</source>
        <translation>试做</translation>
    </message>
    <message>
        <source>Answer the task without changing the slide</source>
        <translation>做这道题，不改动幻灯片</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>This slide has a task: %1</source>
        <translation>这张幻灯片有一道题：%1</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>See the score</source>
        <translation>查看得分</translation>
    </message>
</context>
<context>
    <name>caniwin::TaskCanvas</name>
    <message>
        <source>Task: the arrow keys move, Space marks and Enter checks</source>
        <translation>题目：方向键移动，空格键标记，回车键检查</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a box and its mark</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>未标记</translation>
    </message>
</context>
<context>
    <name>caniwin::Tracer</name>
    <message>
        <source>There is no trace: %1.</source>
        <translation>没有运行过程可看：%1。</translation>
    </message>
    <message>
        <source>The textbook algorithms solve only the ordinary game: 1 to max, each number once, reaching or passing the total. This related game is solved by the sweep, which has no steps to watch.</source>
        <translation>教科书中的算法只能求解标准游戏：1 到最大数，每个数选一次，达到或超过目标值获胜。这个变体由扫描算法求解，它没有可以观看的步骤。</translation>
    </message>
</context>
<context>
    <name>caniwin::TreeCanvas</name>
    <message>
        <source>Game tree drawing</source>
        <translation>博弈树图</translation>
    </message>
</context>
<context>
    <name>caniwin::TreeOutline</name>
    <message>
        <source>Game tree outline</source>
        <translation>博弈树大纲</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>选了 %1 之后</translation>
    </message>
    <message>
        <source>First player picks %1</source>
        <translation>先手选 %1</translation>
    </message>
    <message>
        <source>Second player picks %1</source>
        <translation>后手选 %1</translation>
    </message>
    <message>
        <source>%1 (same as %2)</source>
        <comment>a pick, and another line of picks</comment>
        <translation>%1（同 %2）</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无人</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选法</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>累计和</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Picks to the end</source>
        <translation>剩余手数</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
</context>
<context>
    <name>caniwin::TreePanel</name>
    <message>
        <source>Game tree</source>
        <translation>博弈树</translation>
    </message>
    <message>
        <source>Put on the &amp;board</source>
        <translation>摆到棋盘上(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Reveal the answer</source>
        <translation>揭晓答案(&amp;R)</translation>
    </message>
    <message>
        <source>Make this the roo&amp;t</source>
        <translation>以此为根(&amp;T)</translation>
    </message>
    <message>
        <source>Move the root &amp;up a pick</source>
        <translation>把根上移一手(&amp;U)</translation>
    </message>
    <message>
        <source>Let the root &amp;follow the board</source>
        <translation>让根跟随棋盘(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Label…</source>
        <translation>标注(&amp;L)…</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the tree</source>
        <translation>使博弈树适合窗口</translation>
    </message>
    <message>
        <source>Form of the tree</source>
        <translation>博弈树的形式</translation>
    </message>
    <message>
        <source>Root of the tree</source>
        <translation>博弈树的根</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>Type picks such as 3, 8, or &quot;start&quot;. Empty follows the board.</source>
        <comment>“start” stays English</comment>
        <translation>输入着法（如 3, 8）或“start”。留空则跟随棋盘。</translation>
    </message>
    <message>
        <source>Depth to expand to</source>
        <translation>展开到的深度</translation>
    </message>
    <message>
        <source>depth %1</source>
        <comment>in a field after the button Expand to</comment>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Expand to</source>
        <comment>before “depth 2”</comment>
        <translation>展开到</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Show each node&apos;s used numbers as a bitmask</source>
        <translation>把每个节点已用的数显示为位掩码（状态压缩）</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Show the tree as rows of text</source>
        <translation>把博弈树显示为一行行文字</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复局面</translation>
    </message>
    <message>
        <source>Give a letter to each position that several orders of picks lead to</source>
        <translation>给多种选数顺序都能到达的局面各标一个字母</translation>
    </message>
    <message>
        <source>Reveal the marked node&apos;s answer (R)</source>
        <translation>揭晓所选节点的答案 (R)</translation>
    </message>
    <message>
        <source>Not a root: %1</source>
        <translation>不能作为根：%1</translation>
    </message>
    <message>
        <source>The strategy is hidden with the answers</source>
        <translation>策略随答案一起隐藏了</translation>
    </message>
    <message>
        <source>Show the tree&apos;s root, depth, masks, outline and zoom</source>
        <translation>显示树的根、深度、掩码、大纲和缩放</translation>
    </message>
</context>
<context>
    <name>caniwin::WhyPanel</name>
    <message>
        <source>Why this position is won or lost</source>
        <translation>这个局面为什么必胜或必败</translation>
    </message>
</context>
<context>
    <name>caniwin::WordsForm</name>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Captio&amp;n</source>
        <translation>图注(&amp;N)</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Title of the horizontal axis</source>
        <translation>横轴的标题</translation>
    </message>
    <message>
        <source>Across, as $T$</source>
        <translation>横轴，如 $T$</translation>
    </message>
    <message>
        <source>Title of the vertical axis</source>
        <translation>纵轴的标题</translation>
    </message>
    <message>
        <source>Up, as $n$</source>
        <translation>纵轴，如 $n$</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>What the legend calls the games that match</source>
        <translation>图例中对符合条件的对局的称呼</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>符合项</translation>
    </message>
</context>
<context>
    <name>caniwin::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Exercises on</source>
        <translation>题目内容</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Memoization</source>
        <translation>记忆化搜索</translation>
    </message>
    <message>
        <source>The game and memoization</source>
        <translation>游戏和记忆化搜索</translation>
    </message>
    <message>
        <source>This lesson&apos;s tasks</source>
        <translation>这份课件的题目</translation>
    </message>
    <message>
        <source>&amp;Key in a file of its own</source>
        <translation>参考答案单独存为文件(&amp;K)</translation>
    </message>
    <message>
        <source>Other exercises</source>
        <translation>换一批题</translation>
    </message>
    <message>
        <source>Take a new seed</source>
        <translation>换一个种子</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation>显示的页</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>保存 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;On</source>
        <translation>内容(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Exercises</source>
        <translation>题数(&amp;E)</translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation>难度(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Versions</source>
        <translation>版本数(&amp;V)</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>种子(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>It goes beside the sheet, with -key after its name</source>
        <translation>它与练习卷放在一起，文件名后加 -key</translation>
    </message>
    <message>
        <source>Pa&amp;ge shown</source>
        <translation>显示的页(&amp;G)</translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation>我能赢吗？</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The preview shows version A and its key.</source>
        <translation>预览显示的是 A 卷及其参考答案。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>pages</comment>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存练习卷</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
</context>
<context>
    <name>caniwin::Workspace</name>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Fill the window (F4)</source>
        <translation>填满窗口 (F4)</translation>
    </message>
</context>
</TS>
