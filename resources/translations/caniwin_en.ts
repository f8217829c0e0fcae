<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Algorithms</name>
    <message>
        <source>over %1</source>
        <comment>more than a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls in all: %1, against %2 with a memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls in all: %1, against %2 with plain recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks and reads in all: %1, against %2 calls of plain recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hidden result</source>
        <comment>what a call returns</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true (the first player is to pick, and wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true (the second player is to pick, and wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false (the first player is to pick and loses, so the second player wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false (the second player is to pick and loses, so the first player wins)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %4: mask %1, used %2, so the total is already reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %4: mask %1, used %2, %3 needed, the first player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %4: mask %1, used %2, %3 needed, the second player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask %1: used %2, so the total is already reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask %1: used %2, %3 needed, the first player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask %1: used %2, %3 needed, the second player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total, %1, is reached before any pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total, %1, is more than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second check: do the numbers sum to at least %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers sum to %1, so the total is out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers sum to %1, so the total is within reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is over, and its answer is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is true: the first player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is false: the second player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is false: nobody can reach the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true, so %1 loses for the first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true, so %1 loses for the second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false, so %1 wins for the first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false, so %1 wins for the second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry %2 is %1.</source>
        <comment>%1 is a result, %2 a set</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call stores and returns %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call returns %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry %1 is filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <comment>what a call returns</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One winning pick is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pick loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash memo</source>
        <comment>recursion with a memo in a hash table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array memo</source>
        <comment>recursion with a memo in an array</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>the fast solver</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo hit: call %1 already stored %2 for %3.</source>
        <comment>%2 is a result, %3 a set</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loop compares %1 with the %2 needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 covers the %2 needed, so the first player wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 covers the %2 needed, so the second player wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player tries %1, which leaves %2 needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player tries %1, which leaves %2 needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back in call %1: the call after %2 returned %3.</source>
        <comment>%2 is a pick, %3 a result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1 it reads the entry %2 and finds %3.</source>
        <comment>%1 is a pick, %2 a set, %3 a result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached by picking %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returned %1.</source>
        <comment>%1 is a result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds %1.</source>
        <comment>%1 is a result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n masks</source>
        <comment>%n mask</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n reads</source>
        <comment>%n read</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n calls</source>
        <comment>%n call</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n memo hits</source>
        <comment>%n memo hit</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <comment>%n entry</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <comment>no number is used</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask</source>
        <comment>a narrow column</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used</source>
        <comment>a narrow column: the used numbers</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>need</source>
        <comment>a narrow column: what is still needed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>⋮ %1 more</source>
        <comment>rows that are left out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo hit, pointing to the call that stored it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <comment>true, in one letter</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <comment>false, in one letter</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T, F: true or false for the player to pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries %1 to %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks that start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step&apos;s mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read for it</source>
        <comment>entries read for this step&apos;s mask</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last digit of a mask is the number 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, where the run is cut short</source>
        <comment>%1 is “Step 3 of 9”</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom-up makes no calls, so it has no call tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls on max %1 with total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recursion remembers nothing, so it has no memo table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo on max %1 with total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table on max %1 with total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on max %1 with total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press play, or step forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cut short at %n steps</source>
        <comment>Cut short at %n step</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a place in a trace</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next memo hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <comment>steps a second</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a trace</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step over (O)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next memo hit (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed, in steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>an algorithm and its work</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an algorithm and its work</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table, bottom-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n masks and reads</source>
        <comment>%n mask or read</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>over %n masks and reads</source>
        <comment>over %n mask or read</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>over %n calls</source>
        <comment>over %n call</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The work of two algorithms on this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+n: so many calls are not drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo hit: the call after %1 already stored %2 for %3.</source>
        <comment>%1 is picks, %2 a result, %3 a set</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call after %2 returned %3.</source>
        <comment>%2 is a pick, %3 a result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo hit: stored by the call after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First check: is the total, %1, 0 or less?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>%1, after %2</source>
        <comment>a game, and a list of picks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n picks</source>
        <comment>%1, after %n pick</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a board with the sum at %2.</source>
        <comment>%1 names a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player may pick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player may pick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the picker: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile says how picking it ends for the picker, in picks by both players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins this one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player to pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player to pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>copies of a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hint</source>
        <comment>on a tile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <comment>on a tile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <comment>on a tile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins in %1</source>
        <comment>picks; on a tile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses in %1</source>
        <comment>picks; on a tile</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a pick, and how it ends</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Calls</name>
    <message>
        <source>At the start, `%2` returned %3 at %4 without trying a pick.</source>
        <comment>%2 is a function, and %4 a line</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start, `%2` returned %3 at %4.</source>
        <comment>%2 is a function, and %4 a line</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After the picks %1, `%2` returned %3 at %4 without trying a pick.</source>
        <comment>After the pick %1, `%2` returned %3 at %4 without trying a pick.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After the picks %1, `%2` returned %3 at %4.</source>
        <comment>After the pick %1, `%2` returned %3 at %4.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That position is a win for the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position is a win for the second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position is lost: the other player has just reached the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position is won, by picking %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That position is lost: after any pick, the other player can win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As your results are used, this one says that the first player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As your results are used, this one says that the second player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>An earlier call, after the picks %1, had the same result for another position. Does a memo take the two for one?</source>
        <comment>An earlier call, after the pick %1, had the same result for another position. Does a memo take the two for one?</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, `%2` picked %3 in the call at %4.</source>
        <comment>%2 is a function, and %4 a line</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After the picks %1, `%2` picked %3 in the call at %4.</source>
        <comment>After the pick %1, `%2` picked %3 in the call at %4.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The total was already reached, so the game was over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: the answer is known before any pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pick %1, %2 to go: %3</source>
        <comment>A call, and its result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start, %2 to go: %3</source>
        <comment>A call, and its result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is shown: no function in the file calls itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is shown: it is not certain which picks or whose win the calls stand for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is shown: the game could not be recorded as far as a wrong answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is shown: recording passed its limit of %1 calls or %2 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is to blame: look outside the search, at what is checked before it, how it is started, and what is done with its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first wrong call, in canIWin(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls of a right solution, in canIWin(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>A title, above what it is about</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` shows that pick, which leaves %2 to go, but `%3` became %4.</source>
        <comment>%1 and %3 are variables</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` shows that pick, but the number was already used.</source>
        <comment>%1 is a variable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` shows that pick, but the numbers run from 1 to %2.</source>
        <comment>%1 is a variable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call is shown: calls are followed only in source files in Python, C++ and Java.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That call had %1.</source>
        <comment>%1 lists variables with their values</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` does not show that %2 was picked.</source>
        <comment>%1 is a variable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` also has %2, which these picks did not take. Is each pick given back after its call?</source>
        <comment>%1 is a variable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` also lacks %2, which these picks did not take. Is each pick given back after its call?</source>
        <comment>%1 is a variable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`%1` shows that pick, which makes the sum %2, but `%3` became %4. Is each pick taken off again after its call?</source>
        <comment>%1 and %3 are variables</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A pick that is not given back spoils what follows it. That shows in canIWin(%1, %2), after the picks %3: %4</source>
        <comment>A pick that is not given back spoils what follows it. That shows in canIWin(%1, %2), after the pick %3: %4</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cases</name>
    <message>
        <source>a file holds at most %1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the count says %1 and there are %n</source>
        <comment>the count says %1 and there is %n</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cases</source>
        <comment>%n case</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>half a case: max is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: total is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer must be true, false, 1 or 0, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this call has names in place of numbers, and code is not run: write the max and the total in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input holds no cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this case has no answer: write max,total,answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>lines %1 do not name the game; their numbers were taken as cases on trust</source>
        <comment>line %1 does not name the game; its numbers were taken as cases on trust</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines from %1 to %2 do not name the game; they were taken as cases on trust</source>
        <comment>%n line from %1 to %2 does not name the game; it was taken as a case on trust</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lines %1 have numbers that are no case; they were skipped</source>
        <comment>line %1 has numbers that are no case; they were skipped</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines from %1 to %2 have numbers that are no case; they were skipped</source>
        <comment>%n line from %1 to %2 has numbers that are no case; they were skipped</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lines %1 call the function with names, not numbers; they were skipped</source>
        <comment>line %1 calls the function with names, not numbers; it was skipped</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lines from %1 to %2 call the function with names, not numbers; they were skipped</source>
        <comment>%n line from %1 to %2 calls the function with names, not numbers; it was skipped</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a file of cases can be at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the max: rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the total: rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the columns %1 and %2 could both be the answer: rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column is named &quot;answer&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a workbook or an archive, not text: save the sheet as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not text: it holds a zero byte; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a character in an unknown encoding, perhaps a minus sign; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be %2 or have decimals: write it with digits alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a case, a comment (#) or a header that names the columns max and total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a case, and the input holds no cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comment is opened and never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell whether %1 is a case; a comment starts with #</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is under an Input label and is not a case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets can be nested at most %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closes nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these numbers are not named max and total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: max %1 has no total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: total %1 has no max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: the lists of max and total hold %1 and %2 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not close the %2 of line %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object with a max and a total holds further cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: %1 is alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this object has no keys named max and total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max must be a whole number, not null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell whether the numbers of %1 are a case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more numbers than a max and a total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: the first cell is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: the cell before %1 is empty; a header would say what each column is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is half a case, or a count with no cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a case: %1 is alone, and a case is a max and a total</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n values where a case has a max and a total; other columns need a header</source>
        <comment>%n value where a case has a max and a total; other columns need a header</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>there is no max and total under this Input label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is opened and never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>more than %n columns</source>
        <comment>more than %n column</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a quote is opened and not closed in its field</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 is past the last of the header&apos;s %n columns</source>
        <comment>%1 is past the header&apos;s %n column</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n values under %1 columns, so it is unclear which is missing</source>
        <comment>%n value under %1 columns, so it is unclear which is missing</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this could be a comment or a case: delete the row, or quote its first cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the first player wins %2, the second %3; %4 unreachable</source>
        <comment>%1 is a number of cases</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the first player wins %2, the second %3</source>
        <comment>%1 is a number of cases</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answers: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Enter to play a case</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message numerus="yes">
        <source>You judged %1 of %n games rightly, and won %2 on the board.</source>
        <comment>You judged %1 of %n game rightly, and won %2 on the board.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Second</source>
        <comment>the player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <comment>the player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the work of the algorithms is not measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no solved picks to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who stood to win after each pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart: “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>a value, and its place across a chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 and so on.</source>
        <comment>a series and its values</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a series and its values</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: the first player wins %2 of %n totals (%3%)</source>
        <comment>%1: the first player wins %2 of %n total (%3%)</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n winning first picks</source>
        <comment>%n winning first pick</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>max (n)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work</source>
        <comment>an axis</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut short</source>
        <comment>a run that passed the limit</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work of the algorithms as max grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work is calls, or masks and reads for bottom-up, cut short at %1. Each total is %2% of the pool&apos;s sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: cut short at %2</source>
        <comment>an algorithm and its work</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>an algorithm and its work</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <comment>an axis</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of reachable totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <comment>an axis</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals that the first player wins, by max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by total, at max %2</source>
        <comment>%1 is a quantity</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by total</source>
        <comment>%1 is a quantity</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picks made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stands to win</source>
        <comment>an axis of the two players</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after each pick, and the number taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <comment>before any pick</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1: %2</source>
        <comment>which pick, and the number taken</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pick that threw the win away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Claims</name>
    <message>
        <source>A total up to max wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total of max + 1 loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From max 3, totals from max + 2 to 2·max win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even max loses at multiples of max + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiples of max + 1 lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every other total wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even max loses where slack &lt; max − 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An odd max wins where slack &lt; max − 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false at total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false at max %1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no solved game on this map tests it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no exception found up to max %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>no exception found in %n games</source>
        <comment>no exception found in %n game</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has been observed elsewhere, and this game is an exception.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. This game fits: its slack, the pool’s sum minus the total, is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. This game fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An odd max loses at max + 1, 2·max + 1 and so on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even max from 12 loses at slacks from max + 5 to 2·max − 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even max from 12 loses at 2·max + 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even max from 4 wins at slacks max − 1 and max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An odd max from 3 wins at slacks from max to 2·max − 2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Class</name>
    <message>
        <source>too slow, as with no memo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not load</source>
        <comment>What a solution does</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs out of time</source>
        <comment>What a solution does</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashes</source>
        <comment>What a solution does</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floods its output</source>
        <comment>What a solution does</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives no answer</source>
        <comment>What a solution does</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <comment>A solution&apos;s mark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <comment>A solution&apos;s mark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not graded</source>
        <comment>A solution&apos;s mark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers match: %1</source>
        <comment>%1 is a list of known mistakes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong at %1, by no known mistake</source>
        <comment>%1 is a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 it %2</source>
        <comment>%1 is a game, and %2 a message of Faults</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <comment>Between the troubles of one solution</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>1 of %n solutions passes.</source>
        <comment>1 of %n solution passes.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n solutions passes, and %2 more could not be graded on this computer.</source>
        <comment>1 of %n solution passes, and %2 more could not be graded on this computer.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n solutions pass.</source>
        <comment>%1 of %n solution passes.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n solutions pass, and %2 more could not be graded on this computer.</source>
        <comment>%1 of %n solution passes, and %2 more could not be graded on this computer.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more are not graded.</source>
        <comment>%n more is not graded.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>wrong by no known mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>A student&apos;s name, and a note</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commonest mistakes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no source file was handed in: look at what was, or ask for one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a class can have at most %1 solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The folder has %n source files, and %1 was graded.</source>
        <comment>The folder has %n source file, and %1 was graded.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>there is nothing to grade: a source file ends in one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the temporary folder is full, or cannot be written to: make room in it, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Marking %n solutions…</source>
        <comment>Marking %n solution…</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1 is an archive: unpack it there, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1 is in a language that cannot be graded: grade it as a command, or ask for one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1 is online text: save its code beside it as one of %2, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too slow</source>
        <comment>What a solution is</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong answers</source>
        <comment>What a solution gives</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n games tried</source>
        <comment>%n game tried</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the folder is too large to search, with over %1 files: take out what is not needed, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder, or one in it, cannot be read: allow that, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder holds %1 solutions: if it is a class, mark it by itself, and otherwise leave only the one that counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1 has no solution of its own, and uses that of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link, which is not followed: put a copy in its place, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>A file, and its mark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the files %1 get different verdicts: leave only the one that counts, and mark again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is too large to search beyond its first %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot use %1, which holds another solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code would run with your own rights: it could read, change and send whatever you can. Run only code that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run it with my rights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file %1 has no function canIWin, so it was not run: if it is a solution, give its function that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These also define canIWin, and either get the same verdict or are starters: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was given these files beside it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>an operator is missing before %1 at character %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number or a name is missing before %1 at character %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 closes no bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number or a name is missing after %1 at character %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bracket at character %2 is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the condition cannot be read at %1, character %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the condition is empty; try total % (max + 1) == 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 has no value with unlimited copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number %1 at character %2 has more than 15 digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 is not a whole number in plain digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 is not a comparison; write ==, &lt;= or &gt;=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 joins nothing; write “and” or “or”</source>
        <comment>the quoted words stay English</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 has no meaning in a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition has at most %1 characters, and this one has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 makes a chain; write two comparisons, as in 2 &lt; total and total &lt; 5</source>
        <comment>the example stays English</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 is compared with nothing; write both out, as in max == 3 or max == 5</source>
        <comment>the example stays English</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 has no value in a related game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at character %2 is not one of max, total, sum, slack, picks, winning and proven</source>
        <comment>the names stay English</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Edits</name>
    <message>
        <source>a lesson has at most %1 slides, and that would make %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typing in the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typing in the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typing in the private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of marked cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hiding or revealing answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>folding the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change to the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>renaming the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adding slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleting a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the change of the figure&apos;s words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>A harder game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking %1 threw the win away, and %2 would have kept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try that pick again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made no mistake: against best play, your side cannot win this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game you can win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>%1 must be pixels such as 1920x1080, or cm, mm or in such as 12x7cm, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have one unit, at its end, as in 12x7cm, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a length such as 12 or 8.5, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width in %1</source>
        <comment>%1 names an option</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height in %1</source>
        <comment>%1 names an option</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3 points, not %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image must be at least 1 pixel a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image can be at most %1 pixels a side, and this one is %2x%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type of %1 points leaves no room for a figure of this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this size is too small to show every detail; one %1% larger would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2 is too small to show every detail, and so is every size of that shape up to the limit of %3 pixels a side; draw a smaller part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1x%2 is too small to show every detail; %3x%4 would do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the smallest type is %1 pt, too small to read in print; set %2 to 6 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some type shrinks to %1 pt to fit, too small to read in print, whatever %2 asks; raise %3, or draw less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some type shrinks to %1 pt to fit, less than %2 asks; raise %3, or draw less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for an image of %1x%2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no font is installed, so text cannot be drawn; install one, such as Debian&apos;s fonts-inter or fonts-dejavu-core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s name must end in %1, and %2 does not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image could not be encoded as PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the page could not be printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz DOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line of rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to keep half of the height for the map, the figure leaves out %1; raise %2 or lower %3</source>
        <comment>%2 and %3 name options</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font can show %1; install one, such as Debian&apos;s fonts-noto-cjk</source>
        <comment>%1 is a language, in English</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture could not be written as SVG: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has every character of the figure&apos;s words, so some are boxes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>printed %1, which is not 1, 0, true or false</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>printed too few answers: %1 for %n cases</source>
        <comment>printed too few answers: %1 for %n case</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>printed too many answers: %1 for %n cases</source>
        <comment>printed too many answers: %1 for %n case</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>exited with code %1 and returned no answer</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing: its folder has no file that ends in one of %1</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <comment>%1 is how it crashed, and %2 a line</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed: it exited with code %1</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with a segmentation fault</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed: it aborted</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with an arithmetic error</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed: it was ended by signal %1</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hung or was too slow: it passed the time limit of %1 s</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flooded its output: it wrote more than %1, or %2 of errors</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a syntax error at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with %1 at %2: its recursion may never end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with %1: its recursion may never end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exited at %2 and returned no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exited and returned no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returned nothing: the function at %2 can end without a return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returned %1, not true or false: it can end without a return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returned %1, not true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran out of memory under its cap of %1</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no class Solution with a method canIWin, nor any other canIWin that takes two numbers</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was stopped for writing more than %1 of files</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was stopped for taking too much memory or too many threads</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was stopped for starting another process, which a solution may not do</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a syntax error at %2, for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a syntax error, for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at the import at %2, under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed at an import, under %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was stopped at %2: a solution may not start another process, use the network, or read or write files outside its own folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was stopped: a solution may not start another process, use the network, or read or write files outside its own folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solution looks like Python 2, which cannot be graded: it gives %1 at %2 under Python 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solution looks like Python 2, which cannot be graded: it gives %1 under Python 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran out of stack in a recursion that may never end</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no solution of its own, and uses that of %1: check that file</source>
        <comment>Follows &quot;the solution&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed by using memory that is not its own</source>
        <comment>Follows &quot;the program&quot;</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>The smallest case that fails: canIWin(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer is false, and the solution says true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer is true, and the solution says false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer is true, and the solution gives none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer is false, and the solution gives none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win: not graded yet, through no fault of the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win: the solution does not pass yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the teacher to install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not always answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers match a known mistake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some answers are wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too slow on large games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print your own calls, and compare. Each result is for the player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins each game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grading stopped early, so the larger games were not tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is one game. One slip can cost hundreds of them, so their number is no mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is one game, and the solution is right on all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make the folder %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has every character of the name %1, so some are boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Can I Win: the solution does not pass yet. It was tried on %n games.</source>
        <comment>Can I Win: the solution does not pass yet. It was tried on %n game.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the page for %1 is %2, since another file has its usual name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win: not graded yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Can I Win: the solution passes, on %n games.</source>
        <comment>Can I Win: the solution passes, on %n game.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Why it is not graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game up to max %1 and total %2 is right, so look for what holds only for small numbers, such as a type or a table that is too small, or a shortcut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest that takes a search: canIWin(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case that fails: canIWin(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They point to no one known mistake. Follow a small case that fails through the code by hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Chart: wins by max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: picks to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: winning first picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this position is not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work of the algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>a file of cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text stops in the middle of a character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a character is in an unknown encoding; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: it is too large, as %2 can be at most %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not valid JSON (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not hold a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of two numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recovery copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %n more copies of unsaved work. Start Can I Win again, even beside this window, to be offered them.</source>
        <comment>There is another copy of unsaved work. Start Can I Win again, even beside this window, to be offered it.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a source file, which is never written over: name another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a table of marks, so it is not written over: name another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name, or its folder&apos;s, is not valid text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Take turns picking from %1, as often as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns picking from %1, each number once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take turns picking from %1, each up to %n times.</source>
        <comment>Take turns picking from %1, each up to %n time.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can reach the total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player has won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player has won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>First player wins in %n picks</source>
        <comment>First player wins in %n pick</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Second player wins in %n picks</source>
        <comment>Second player wins in %n pick</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Answer hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player wins before any pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player wins before any pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max %1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers %1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, unlimited copies</source>
        <comment>%1 names a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n copies</source>
        <comment>%1, %n copy</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, exact total</source>
        <comment>%1 names a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, avoid the total</source>
        <comment>%1 names a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not pass %1  ·  no room left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not pass %1  ·  no pick fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not pass %1  ·  room for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay below %1  ·  failed, %2 past it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay below %1  ·  failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay below %1  ·  no room left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay below %1  ·  room for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach %1  ·  %2 past it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach %1  ·  made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach %1  ·  %2 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to %1</source>
        <comment>the numbers to pick from</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just %1</source>
        <comment>the only number to pick from</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum may not pass %1; whoever cannot pick loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever brings the sum to %1 or past it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever brings the sum to %1 or past it loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to max</source>
        <comment>the numbers to pick from</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum may not pass the total; whoever cannot pick loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever brings the sum to the total or past it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever brings the sum to the total or past it loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the max range %1..%2 runs backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the total range %1..%2 runs backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map holds at most %1 cells, and this one has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copies must be from 1 to %1 or unlimited, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max must be from 1 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list holds 1 to %1 numbers, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a listed number must be from 1 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is listed twice: list each number once, and set the copies (--copies) to allow repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total must be from %1 to %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with unlimited copies the total can be at most %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pick %1 cannot be %2: %3</source>
        <comment>%1 counts the picks, %2 is the number, %3 says why</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is already over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the pool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is already taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every copy is already taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would pass the total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n numbers</source>
        <comment>%n number</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unlimited</source>
        <comment>of the copies of each number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n copies</source>
        <comment>%n copy</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>exact total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>avoid the total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(?:the )?first player</source>
        <comment>a regular expression for how legends and counts name this player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(?:the )?second player|the second(?= [0-9])</source>
        <comment>a regular expression for how legends and counts name this player</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>These answers cannot tell two explanations apart: %1; or %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not worked out, as %1</source>
        <comment>Why an answer is wrong. %1 is an error</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not worked out, as grading was interrupted</source>
        <comment>Why an answer is wrong</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1, %2 wrong</source>
        <comment>Beside a progress bar</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asking again</source>
        <comment>Beside a progress bar</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked about %1 alone, it is right: its answer depends on the games before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking for a memo</source>
        <comment>Beside a progress bar</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write a temporary file in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a max, a total and an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a report of grade --json: it lacks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was written by a newer Can I Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be the number of %2</source>
        <comment>Both are keys of a file</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a report</source>
        <comment>The kind of file that is too large</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far no cell has an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>So far %n cells got no answer</source>
        <comment>So far %n cell got no answer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far 1 of %n cells is wrong</source>
        <comment>So far 1 of %n cell is wrong</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far 1 of %n cells is wrong, and %2 more got no answer</source>
        <comment>So far 1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far %1 of %n cells are wrong</source>
        <comment>So far %1 of %n cell is wrong</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far %1 of %n cells are wrong, and %2 more got no answer</source>
        <comment>So far %1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells got no answer</source>
        <comment>%n cell got no answer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>0 of %n cells are wrong: the solution passes</source>
        <comment>0 of %n cell is wrong: the solution passes</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>0 of %n cells are wrong, but the solution is too slow</source>
        <comment>0 of %n cell is wrong, but the solution is too slow</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>0 of %n cells are wrong, but the solution fails</source>
        <comment>0 of %n cell is wrong, but the solution fails</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n cells is wrong</source>
        <comment>1 of %n cell is wrong</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 of %n cells is wrong, and %2 more got no answer</source>
        <comment>1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cells are wrong</source>
        <comment>%1 of %n cell is wrong</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cells are wrong, and %2 more got no answer</source>
        <comment>%1 of %n cell is wrong, and %2 more got no answer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Interrupted with %n cells unchecked.</source>
        <comment>Interrupted with %n cell unchecked.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped with %n cells unchecked.</source>
        <comment>Stopped with %n cell unchecked.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution does not load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers match a known mistake: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <comment>%2 is the last of a list of mistakes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>A list of mistakes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution %1.</source>
        <comment>%1 is a message of Faults</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 the program %2.</source>
        <comment>%1 is a game, and %2 a message of Faults</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %2, at about %1. Given one case at a time, it does not.</source>
        <comment>%1 is a game, and %2 a message of Faults</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest wrong one is %1: the right answer is false, not true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest wrong one is %1: the right answer is true, not false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not finish a few games up to %1 in time. A memo of the positions already solved, keyed by the used numbers, makes them quick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its error output ends:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest batch, %1 to %2, took %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file has %n solutions, and the last was graded: %1.</source>
        <comment>The file has %n solution, and it was graded: %1.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n solutions, and this one was graded: %1.</source>
        <comment>The file has %n solution, and this one was graded: %1.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <comment>A function, and its line</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler %1.</source>
        <comment>%1 is a message of Faults</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a solution with its headers</source>
        <comment>The kind of file that is too large</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <comment>%2 is a compiler&apos;s message</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Jupyter notebook: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 of cell %2</source>
        <comment>Of a notebook</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <comment>Of a source file</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grading %1 needs %2, which is not installed on this computer: install %3</source>
        <comment>%1 is a programming language</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot grade %1: it %2</source>
        <comment>%1 is a file, and %2 a message of Faults</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grading %1 needs %2, and this computer&apos;s %3 does not work for it</source>
        <comment>%1 is a programming language</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a solution</source>
        <comment>The kind of file that is too large</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a driver</source>
        <comment>The kind of file that is too large</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solution needs the package %1, which is not installed on this computer: install it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: that takes Linux 5.13 or later, with Landlock turned on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: a trial program got out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: the system refuses to confine a trial program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions cannot be confined here: that takes Linux.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trying larger games</source>
        <comment>Beside a progress bar</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot grade %1: %2</source>
        <comment>%1 is a file, and %2 why</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an archive: unpack it first, and give the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time for larger games ran out at %1, which is no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game that takes a search gets the answer true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game that takes a search gets the answer false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest that takes a search is %1: the right answer is false, not true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest that takes a search is %1: the right answer is true, not false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler warns at line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file or folder called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot grade %1: a source file ends in one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grading goes on; Ctrl-C reports on it so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one runs with your own rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --unconfined they run with your own rights, and can read, change and send whatever you can.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take turns picking from 1 to &lt;i&gt;max&lt;/i&gt;, each number at most once. Every pick adds to one shared sum, and whoever brings it to the &lt;i&gt;total&lt;/i&gt; or past it wins. If all the numbers together fall short, the total is &lt;i&gt;unreachable&lt;/i&gt;. Game → Rules offers other numbers, copies and goals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere, &lt;b&gt;blue&lt;/b&gt; means that the first player wins and &lt;b&gt;orange&lt;/b&gt; that the second does. “Wins in 7 picks” counts both players&apos; picks, with the winner hurrying and the loser delaying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Map.&lt;/b&gt; Every game at once: total across, max up. Click a cell to play it. The wheel zooms, and so does dragging out a region. Once zoomed, dragging pans. &lt;b&gt;Ask&lt;/b&gt; tests a condition on every game. Right-click a cell, a tile or a node to label it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Board.&lt;/b&gt; Click a tile or type its number. Either side can be a human or the computer. Click an earlier pick to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Tree.&lt;/b&gt; What can follow the board&apos;s position. Click a node to unfold it; double-click to put it on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Why&lt;/b&gt; explains the position. &lt;b&gt;Charts&lt;/b&gt; plots the map&apos;s numbers. &lt;b&gt;Algorithms&lt;/b&gt; steps through the textbook solutions. &lt;b&gt;Review&lt;/b&gt; finds the pick that threw a win away. &lt;b&gt;Cases&lt;/b&gt; judges a pasted list. &lt;b&gt;Notes&lt;/b&gt; holds a slide&apos;s title and text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Hide answers&lt;/b&gt; lets the class predict; then reveal cells and nodes one at a time. &lt;b&gt;Challenge&lt;/b&gt; deals games to judge. &lt;b&gt;Export&lt;/b&gt; makes a figure of a view, and &lt;b&gt;Ctrl+M&lt;/b&gt; starts a new slide from what is on show. &lt;b&gt;F5&lt;/b&gt; presents the slides: Page Down reveals and goes on, Page Up goes back, B blanks the screen, F5 resets a slide and Esc ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick that number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move about the map, tiles or tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom or fit the map or tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold a node, put it on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root the tree at a node, at the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, O, N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithms: play, step over, next hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a max or a total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint, play the best pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every tile&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice: ten tasks that are checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the board&apos;s position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the window with this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export, copy or print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, save a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel solving, or undo F4 on a lone slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide to Can I Win %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Input</name>
    <message>
        <source>%1 must be a whole number, not %2</source>
        <comment>%1 names an option or a field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is far out of range: %2</source>
        <comment>%1 names an option or a field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <comment>%1 names an option or a field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <comment>the largest number of a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <comment>the target of a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each number in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be cells such as 10:40, max then total, not %2</source>
        <comment>%1 names an option or a field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each max in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each total in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copies, unless unlimited,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a size such as 512M or 4G, not %2</source>
        <comment>%1 names an option or a field</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>%1 must name cells as max:total, such as 9:35 or 8..12:30..45, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must name a node as start, or by its picks such as 3,8, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>totals %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1, %2</source>
        <comment>%2 is a total or a slack, or a range of them</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1 to %2, %3</source>
        <comment>%3 is a total or a slack, or a range of them</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slide or a figure has at most %1 labels, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label at %1 has no text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a label has at most %1 characters, and the one at %2 has %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message numerus="yes">
        <source>No room for %n more labels</source>
        <comment>No room for %n more label</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the label at %1 is left out, because the figure does not show that place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has every character of the label at %1, so some are boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the key has no room for %n labels; use a larger size or smaller type</source>
        <comment>the key has no room for %n label; use a larger size or smaller type</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Label (%1): “%2”.</source>
        <comment>%1 is its place</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python 3.8 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C++</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g++ or clang++</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Java</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a JDK, version 11 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node.js 14 or later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Jupyter notebook</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Layers</name>
    <message>
        <source>First player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins with best play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many picks does best play take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picks to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picks, first player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picks, second player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning first picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many first picks win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>winning first picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n first picks win</source>
        <comment>only one first pick wins</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only one first pick wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first picks win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won before any pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: the second player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the solution is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which games does a strategy explain?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>%1 must be two numbers, across and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a lesson: it lacks &quot;format&quot;: &quot;caniwin-lesson&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was saved by a newer Can I Win, in format version %1; this one reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules has both max and numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range in %1 runs backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace.versus cannot be sweep, which makes no calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace.engine cannot be sweep, which has no trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slides must be a list of 1 to %1 slides, and has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on slide %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this lesson takes %1, and a lesson file can be at most %2: shorten the notes or collapse some of the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson has 1 to %1 slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 tab of slide %2 cannot be drawn here, so the board stands in for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide %1 shows only its board, with no answers: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides, as a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handout with the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has every character of the title and notes, so some are boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some type is too small to read in print; show less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private:</source>
        <comment>over the teacher&apos;s own notes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the words do not fit, and end in an ellipsis; shorten them, or add a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no installed font has every character of the notes, so some are boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type leaves no room for the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a view has detail too small to make out; show less of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <comment>a slide&apos;s number, and how many there are</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presenting a lesson</source>
        <comment>why the screen stays awake</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line of code is too long, and is broken; shorten it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a list of two names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link to %1 is not kept, because it leads neither to the web nor to mail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture %1 is left out, because notes hold only words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Losses</name>
    <message>
        <source>picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opened nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops</source>
        <comment>the chosen steps of a trace</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>revealed answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That took the slide&apos;s %1. Undo (%2) goes back.</source>
        <comment>%1 lists the other messages of this context</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>No game matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n games match, and the first player wins them all.</source>
        <comment>%n game matches, and the first player wins it.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match, and the second player wins them all.</source>
        <comment>%n game matches, and the second player wins it.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match. Who wins them?</source>
        <comment>%n game matches. Who wins it?</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match, and none is solved yet.</source>
        <comment>%n game matches, and it is not solved yet.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match: the first player wins %1, the second %2.</source>
        <comment>%n game matches: the first player wins %1, the second %2.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match: the first player wins %1, the second %2, with %3 still hidden.</source>
        <comment>%n game matches: the first player wins %1, the second %2, with %3 still hidden.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games match: the first player wins %1, the second %2, with %3 still unsolved.</source>
        <comment>%n game matches: the first player wins %1, the second %2, with %3 still unsolved.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n games it depends on a hidden answer.</source>
        <comment>For %n game it depends on a hidden answer.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n games it depends on what is not solved yet.</source>
        <comment>For %n game it depends on what is not solved yet.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Smallest exception: total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest exception: max %1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with unlimited copies the pool has no sum, so the map cannot run across the slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list&apos;s map has one row, which is neither even nor odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map&apos;s only row, max %1, is not even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map&apos;s only row, max %1, is not odd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <comment>an axis</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack</source>
        <comment>an axis: the pool&apos;s sum minus the total</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <comment>an axis: the largest number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even max</source>
        <comment>an axis</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odd max</source>
        <comment>an axis</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Answered wrongly: %n cells</source>
        <comment>Answered wrongly: %n cell</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>total %1 to %2</source>
        <comment>what runs across a map</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack (the pool’s sum minus the total) %1 to %2</source>
        <comment>what runs across a map</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strip of games, with %3 across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of games, with max %1 to %2 up and %3 across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of games, with even max %1 to %2 up and %3 across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map of games, with odd max %1 to %2 up and %3 across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player wins at these totals: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player wins these, as (max, total): %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shades show the %1, from %2 to %3.</source>
        <comment>%1 is a quantity</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where %1  ·  %2</source>
        <comment>a condition, and what was found</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Of %n games that can be played, the first player wins %1 and the second %2.</source>
        <comment>Of %n game that can be played, the first player wins %1 and the second %2.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer is hidden for %n games.</source>
        <comment>The answer is hidden for %n game.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no answer yet for %n games.</source>
        <comment>There is no answer yet for %n game.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The graded solution is wrong in %n cells.</source>
        <comment>The graded solution is wrong in %n cell.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The games that stand out are those where %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total ≤ max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pool’s sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Multiples of max + 1 lose” holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails</source>
        <comment>the rule about multiples</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss that it misses</source>
        <comment>the rule about multiples</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <comment>a marked game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1, total %2</source>
        <comment>a marked game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked</source>
        <comment>cells with a ring</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slack = the pool’s sum − total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals share pixels, which are split where they differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“multiples of %1 lose” holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“multiples of %1 lose” fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“multiples of %1 lose” misses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graded solution gets this wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning first picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player wins:</source>
        <comment>in a legend</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player wins:</source>
        <comment>in a legend</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours show the proofs, which explain %1 of the first player’s wins and %2 of the second’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked.</source>
        <comment>%1 is a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked: %2.</source>
        <comment>a game, and who wins it</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signs show where the rule that multiples of max + 1 lose holds, and where it fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried</source>
        <comment>In a legend: games that a graded solution was not asked</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graded solution was not tried on this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered wrongly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other games:</source>
        <comment>in a legend</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other games</source>
        <comment>in a legend</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>heads a part of a legend</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games that match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May match; answer hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong or no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrong or no answer: %n cells</source>
        <comment>Wrong or no answer: %n cell</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Maths</name>
    <message>
        <source>the formula %1 shows as typed, because it has a command or a form that cannot be set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>no check for an unreachable total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When 1 + 2 + … + max is less than the total, the answer is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total 0 mishandled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total of 0 or less is a win before any pick, so the answer is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&gt; in place of ≥</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers reused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each can be picked once, so the rule that multiples of max + 1 lose does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memo keyed by what is still needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two positions can need the same amount and have different numbers left, so key the memo by the used numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memo kept from one game to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was true for one max and total is not true for another, so start each call of canIWin with an empty memo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pool&apos;s sum not halved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 + 2 + … + max is max × (max + 1) / 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest number left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picks run from 1 up to and including max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the index taken for the number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the loop counts i from 0, the number picked is i + 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opponent&apos;s result not negated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a greedy pick in place of a search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fixed choice, such as the largest number, is always best. Try every pick that is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always answers true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player can win too, as with max 10 and total 11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always answers false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player can win too, as whenever one pick reaches the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaching the total exactly wins, so look at both comparisons with it: the one in the search, and the check of the pool&apos;s sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pick wins when the call for the other player gives false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look in the search, where a pick is compared with the total: reaching it exactly wins, as passing it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the check of the pool&apos;s sum: a total that equals the sum can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message numerus="yes">
        <source>about %n seconds left</source>
        <comment>about %n second left</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minutes left</source>
        <comment>about %n minute left</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hours left</source>
        <comment>about %n hour left</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proofs</name>
    <message>
        <source>Small total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private notes, for the presenter&apos;s window. The class never sees them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a file called %1. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*emphasis*, **bold**, `code`, lists that start with - or 1., and code between lines of ```</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first line of plain notes shows on the slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes for the class. A line goes above the view, and more goes beside it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>First player took %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player took %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 would have kept it.</source>
        <comment>the win</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 would have kept it.</source>
        <comment>the win</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1</source>
        <comment>a pick, counted from the start</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The win also changed hands at picks %1.</source>
        <comment>The win also changed hands at pick %1.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>The map</source>
        <comment>what needs memory</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1</source>
        <comment>what needs memory</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 of memory, and the memory budget is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs more than %2 of memory, and the memory budget is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game</source>
        <comment>what needs memory</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the sweep engine solves related games, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max %1 with total %2</source>
        <comment>what needs memory</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solving up to max %1</source>
        <comment>what needs memory</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system ran out of memory for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may need hours or far longer for this; sweep is much faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system could not provide %1 of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sweep has no trace: choose recursion, memo-hash, memo-array or bottom-up</source>
        <comment>the names stay English</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a related game has no trace: only the sweep engine solves it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on max %2 with total %3</source>
        <comment>%1 is an engine</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>practice needs at least one kind of task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide %1 cannot have the task %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed box has no mark yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right. Every mark is as the solver has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won, against perfect play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer won. Your pick %1 gave the win away, and %2 would have kept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer won, and it always will: this game cannot be won from where you began. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pick was made for the computer, so this game does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are not enough different exercises of the kind %1; ask for fewer, or for more kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Each pick has a reply that beats it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1. Winning picks: %2.</source>
        <comment>%1. Winning pick: %2.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Best line: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is %1 and the first player picks next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is %1 and the second player picks next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 loses at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 loses: the second player answers %2 and wins. Play goes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 loses: the first player answers %2 and wins. Play goes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sum %2, game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sum %2, the first player to pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sum %2, the second player to pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over at the ringed node. %1 So it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the first player picks, and can take %1 to a node marked %2. So it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the second player picks, and can take %1 to a node marked %2. So it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the first player picks, but every pick leads to a node marked %1. So it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed node contradicts its children. There the second player picks, but every pick leads to a node marked %1. So it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game is settled before any pick, so there is nothing to ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins, and how?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins, if both play as well as they can?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best play goes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no winning pick to find, since the second player wins whatever is picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no winning pick to find, since the first player wins whatever is picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just one pick wins. Which?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a pick that wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <comment>a noun, before the numbers to choose from</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the first player, and it is your pick. Can you beat the computer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the second player, and it is your pick. Can you beat the computer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tree from here is too large to mark: it may have %1 nodes and be %2 picks deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge is a pick and each box shows the sum. In each box write 1st if the first player wins from there, or 2nd if the second player does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge is a pick and each box shows the sum. Mark each box with who wins from there: 1st or 2nd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row by row: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has rules of its own. %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st</source>
        <comment>the first player, in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd</source>
        <comment>the second player, in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is over, so there is nothing left to ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a game, as a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n picks.</source>
        <comment>%1, after %n pick.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, after the picks %2.</source>
        <comment>%1, after the pick %2.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Max %1, totals %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers %1, totals %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each total is a new game. Under it write 1st if the first player wins, or 2nd if the second player does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each total is a new game. Mark it with who wins: 1st or 2nd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At total %1 the first player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At total %1 the second player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player wins them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The second player wins at totals %1.</source>
        <comment>The second player wins at total %1.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the winning pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the winners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks and numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit or miss?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the memo saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the textbook search plays only the ordinary game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search from here makes no call after it has stored a result, so the memo is never of use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The used numbers add up to %1, so %2 − %1 = %3 is still needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask has one bit for each number, so it cannot count copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mask has a 1 for each used number, with the number %1 at the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Write the mask of this position. How much is still needed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Set the bits for this position, and choose how much is still needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, mask %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Cross out the used numbers. How much is still needed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Mark the used numbers, and choose how much is still needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit %1 from the right stands for %2, which is used, so it is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit %1 from the right stands for %2, which is free, so it is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit %1 from the right is 1, so %2 is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit %1 from the right is 0, so %2 is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit %1 from the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <comment>a number that is not used</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used</source>
        <comment>a number that was picked</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask %1: nothing is used. Still needed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask %1. Used: %2. Still needed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search makes no call after this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at this step the memo has more than %1 entries, which is too many to look through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the memo part of the way through a search. Each mask has the number 1 at the right. The next call is for the position after %1. Is it a hit, and if so what does it return?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The used numbers %1 make the mask %2, which was stored after the same picks in another order. It is a hit, and returns %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The used numbers %1 make the mask %2, which is not in the memo. It is a miss, so the call has to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit: true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hit: false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tree of calls from here is too large to mark: it may have %1 calls and be %2 picks deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo saves the ringed call: %1 has the same used numbers as the earlier %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo cannot save the ringed call: no earlier call has the used numbers %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, sum %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no call from here repeats an earlier one, so the memo saves none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the calls of plain recursion, made from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the calls of plain recursion, made from right to left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge is a pick and each box shows the sum. Mark every call that a memo saves from searching: those with the same used numbers as an earlier call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memo saves the calls after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed and choices give the same exercises on any machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this position is not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a total, and who wins it</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1 must be one of %2, not %3</source>
        <comment>%1 names an option or a field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>%2 is the last item of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>%2 is the last item of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n bytes</source>
        <comment>%n byte</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>.</source>
        <comment>ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <comment>quotes what the user typed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the language must be one of %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>%1: %2</source>
        <comment>a form of the tree, and its size</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %3: %2</source>
        <comment>a form of the tree, its size, and a line of picks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged</source>
        <comment>a form of the tree</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pick</source>
        <comment>a form of the tree</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any pick</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <comment>who wins</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st wins</source>
        <comment>in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd wins</source>
        <comment>in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st won</source>
        <comment>in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd won</source>
        <comment>in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st in %1</source>
        <comment>wins in that many picks; in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd in %1</source>
        <comment>wins in that many picks; in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <comment>in a small box of the winner&apos;s colour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won</source>
        <comment>in a small box of the winner&apos;s colour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: running total %2.</source>
        <comment>%1 is a line of picks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other orders of picks lead here too: position %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n edges</source>
        <comment>%n edge</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <comment>%n node</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1; merging saved at least %2</source>
        <comment>%1 counts nodes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; merging saved %2</source>
        <comment>%1 counts nodes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; stopped at the limit of %2</source>
        <comment>%1 counts nodes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a form of the tree, and its size</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winning strategy would give the answers away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each edge is a pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node shows the running total, who wins from there and in how many picks, and the used numbers, with the smallest at the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node shows the running total, who wins from there and in how many picks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the game tree after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game tree. %1: %2.</source>
        <comment>a form of the tree, and its size</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <comment>the player; above “to pick”</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <comment>the player; above “to pick”</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to pick</source>
        <comment>under “First” or “Second”</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same letter, same position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the root</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show every node to this depth, up to %n nodes</source>
        <comment>Show every node to this depth, up to %n node</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>the first player wins in that many picks; in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <comment>the second player wins in that many picks; in a small box</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Web</name>
    <message>
        <source>more than %1 is still needed, with unlimited copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than %1 positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max %1, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build lacks the web page&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game of slide %1 is too large to be played on a web page, since %2, so its board is a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <comment>a slide&apos;s number, how many there are, and its title</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You picked %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer picked %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last pick is taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is %1 and the total is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player picks next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player picks next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player can force a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player can force a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, taken by the first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, taken by the second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <comment>on a tile: picking it wins</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <comment>on a tile: picking it loses</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <comment>copies of a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell, or type its numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is not on this map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ringed box is: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a box and its mark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slack %3, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max %1, slack %3, total %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <comment>a figure&apos;s title, and its description</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For “%1”: %2</source>
        <comment>a slide&apos;s title, and its figure&apos;s description</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is only a picture: its game is too large to play here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is only a picture, because scripts are off. Open the page in a browser that runs them to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is only a picture: nothing is left to play for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let me start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try picks for both players, if you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You reached %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You passed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer reached %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer passed %1.</source>
        <comment>went past the total</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pick fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your pick %1 gave the win away, and %2 would have kept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was your turn number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a tile&apos;s number, and the teacher&apos;s label on it</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a cell, or type its numbers. Up to max %1 you can play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered</source>
        <comment>a task</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not right yet</source>
        <comment>a task</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right at the first try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right at a later try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a slide in the list, and its task&apos;s result</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a phone has no room for some of the labels, so they are left out there; use fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget all your answers and games in this lesson?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep them</source>
        <comment>the student&apos;s answers and games</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget them</source>
        <comment>the student&apos;s answers and games</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>The %1 left are an odd count, so the first player makes the last pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 left are an odd count, so the second player makes the last pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 left are an even count, so the first player makes the last pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 left are an even count, so the second player makes the last pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total is the sum of the whole pool, so every number gets picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number covers the %1 still needed, but whatever the first player picks leaves the total within one pick for the second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number covers the %1 still needed, but whatever the second player picks leaves the total within one pick for the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 leaves %2 needed, which no number covers. Any reply then brings the total within one pick for the first player: %3, or any number if the reply took it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player has no pick that stays within the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player has no pick that stays within the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player brought the sum to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player brought the sum to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player brought the sum to exactly %1, which leaves the second player no pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player brought the sum to exactly %1, which leaves the first player no pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player brought the sum to %1, and so failed to stay below %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player brought the sum to %1, and so failed to stay below %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total of 0 or less is reached before anyone picks, which counts as a win for the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the numbers together make only %1, which is less than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 is needed, so the first player wins at once by picking %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 is needed, so the second player wins at once by picking %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The mirror strategy: the first player answers every x with %1 − x, so each round adds %1, and %n rounds make exactly the %2 needed.</source>
        <comment>The mirror strategy: the first player answers every x with %1 − x, which makes exactly the %2 needed.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mirror strategy: the second player answers every x with %1 − x, so each round adds %1, and %n rounds make exactly the %2 needed.</source>
        <comment>The mirror strategy: the second player answers every x with %1 − x, which makes exactly the %2 needed.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever the first player picks brings the sum to the total or past it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever the second player picks brings the sum to the total or past it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever the first player picks loses, at once or to a reply from the second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever the second player picks loses, at once or to a reply from the first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever the first player picks, the second player has a winning reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever the second player picks, the first player has a winning reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 leaves the second player in a lost position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 leaves the first player in a lost position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 and so on.</source>
        <comment>%1 leads into the list %2</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>%1 leads into the list %2</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden. Who wins from here, and why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proven pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An observation, not a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %n picks</source>
        <comment>in %n pick</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wins in %n picks</source>
        <comment>wins in %n pick</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>wins</source>
        <comment>follows a pick</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only pick wins for the first player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only pick wins for the second player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pick wins for the first player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pick wins for the second player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one pick wins for the first player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one pick wins for the second player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 picks win for the first player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the %2 picks win for the second player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other pick hands the win to the second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other pick hands the win to the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 hands the win to the second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 hands the win to the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>%1 leads into a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses at once</source>
        <comment>follows a pick</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the winner is known here, not how many picks it takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;The best line&lt;/b&gt;, where the winner hurries and the loser delays:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pick</source>
        <comment>heads a row of numbers</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum</source>
        <comment>heads a row of numbers</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odd mirror: the first player answers by one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odd mirror: the second player answers by one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer x with %1 − x, or with the smallest number if that is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each answer the largest number left falls short by 1 plus a multiple of %1, so the opponent never finishes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer x with %1 − x, or with the largest number if there is no such number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise take the largest number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer a number above %1 with %2 while you can, and anything else with the largest number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wedge: after opening with %1, the first player answers by one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wedge: the first player answers by one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wedge: the second player answers by one rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;A line of play&lt;/b&gt;, where the winner keeps to the proof:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish when you can. Otherwise answer x with %1 − x if that is left. Answer a number above %1 with %2 while you can, and anything else with the largest number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To finish is to leave numbers that sum to %1 or less, and the opponent can never do so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picking %1 leaves %2 needed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>no slide of the lesson has a task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lesson&apos;s only tasks are to play the computer, which cannot be done on paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the tasks of slides %1 are left out, since they are to play the computer</source>
        <comment>the task of slide %1 is left out, since it is to play the computer</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a worksheet needs at least one kind of exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game against the computer cannot be played on paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a worksheet has 1 to %1 exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a worksheet has 1 to %1 versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be 0 or more, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a noun, before a line to write on</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key, version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take turns picking from the numbers 1 to max, or from the numbers listed. Each number can be picked only once, and every pick adds to one shared sum. Whoever brings the sum to the total or past it wins. Assume that both players play as well as they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win? A worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one exercise gives away another&apos;s answer with every seed that was tried; ask for fewer exercises or versions, or for harder ones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::AlgorithmsPanel</name>
    <message>
        <source>Stop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While presenting, Page Down goes from one stop to the next (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop here (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of trying the numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart the algorithms&apos; work as max grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the hidden result of this step (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mask, and the entries read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo, as stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memo, by mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the work with and without a memo, on this game alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Appearance</name>
    <message>
        <source>&amp;Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Large type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Application</name>
    <message>
        <source>That could not be finished: %1. Your work is still open, and can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::AskBar</name>
    <message>
        <source>What runs across the map. Slack is the pool&apos;s sum minus the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which values of max are drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the games that match, to sort and play them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions to try, and how each has fared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about max, total, sum (the pool&apos;s), slack (sum − total), picks (to the end), winning (how many first picks win) and proven (1 or 0).</source>
        <comment>the names stay English</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::BoardPanel</name>
    <message>
        <source>Perfect wins fastest and loses slowest. Looks ahead sees three picks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <comment>plays the best pick</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Human</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <comment>the first player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <comment>the second player</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::BoardView</name>
    <message>
        <source>Board: type a number, or use the arrow keys and Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win, as the first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win, as the second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer wins, as the first player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer wins, as the second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer is picking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Sum %2.</source>
        <comment>%1 names the game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player may pick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player may pick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: the best pick is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CallsView</name>
    <message>
        <source>The wrong call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls of this program in canIWin(%1, %2). The colours are what it answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These calls are not from this program. For comparison, a right solution makes them in canIWin(%1, %2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CasesEditor</name>
    <message>
        <source>List of cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste cases, such as 10 11 on each line. Rows of a spreadsheet, examples from a problem page, tests and JSON work too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CasesModel</name>
    <message>
        <source>Each case gets a verdict. Click one to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CasesPanel</name>
    <message>
        <source>%1 is too long to show here. Type or paste to start another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the verdict of the selected case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop solving the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file of cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the list with the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Challenge</name>
    <message>
        <source>Well judged: the first player can force a win at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misjudged: the first player can force a win at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well judged: the second player can force a win at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misjudged: the second player can force a win at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge is over, because the board was set to another position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And you did.</source>
        <comment>follows: the first player can force a win</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review shows where it slipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, every reply loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every first pick has a reply that wins, as %2 did after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again at %1.</source>
        <comment>%1 lists games as (max, total)</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ChallengeBanner</name>
    <message>
        <source>Max %1, total %2: would you pick first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You say that you win. Show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right, %3 won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, I can win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim that the first player wins, and play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, I would lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim that the second player wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The challenge is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another challenge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ChartsPanel</name>
    <message>
        <source>Total %1: hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: hidden</source>
        <comment>%1 heads a chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: beyond the map&apos;s range</source>
        <comment>%1 heads a chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: choose that layer of the map</source>
        <comment>%1 heads a chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not solved yet</source>
        <comment>%1 heads a chart</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CheckPanel</name>
    <message>
        <source>Check my solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the slide back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every answer so far is right. Trying large games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try no more games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before there was a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going on through all %1 games of the problem…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You stopped it. The verdict covers the games that were tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write or paste your canIWin in the editor, and press Check. It is compared with the solver, game by game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also open a file, or drop one on the window: %1. It is checked again each time that you save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played alone, this game gets the right answer. Does something stay in your program from the games before it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was read as %1. If it is in another language, choose that above the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it printed in canIWin(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click any red cell of the map to follow that game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CodeEditor</name>
    <message>
        <source>The code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::CodePane</name>
    <message>
        <source>The language, or the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the code to a file (Ctrl+S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <comment>A student&apos;s code</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check my solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1, and your edits here are not saved. Which do you want to go on with?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;My edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ComputerPlayer</name>
    <message>
        <source>This position is not solved, so the computer only looked ahead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ConditionField</name>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition, such as total % (max + 1) == 0, or winning == 1 and picks &gt;= 7</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Document</name>
    <message>
        <source>The answers stay hidden while a score is kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::EditActions</name>
    <message>
        <source>&amp;Undo %1</source>
        <comment>%1 is a message of Edits</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo a pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <comment>%1 is a message of Edits</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo a pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no edit to undo, so a pick was taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undid %1.</source>
        <comment>%1 is a message of Edits</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redid %1.</source>
        <comment>%1 is a message of Edits</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::EnginesChart</name>
    <message>
        <source>Work of the algorithms as max grows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ExportDialog</name>
    <message>
        <source>Copy alt te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the figure shows, in words, for readers who cannot see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as an image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied at %1 × %2, the clipboard&apos;s limit. Save it for the full size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the description as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals, such as 9, 14</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max:total, such as 10:40, 5:12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$2^n$ is set as maths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add a label, right-click the map in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add a label, right-click a tile in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To add a label, right-click a node in the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Game</name>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::GameBar</name>
    <message>
        <source>Max, the largest number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other numbers, copies and goals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::LabelEditor</name>
    <message>
        <source>A slide has at most %1 labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a label, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Place automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete &amp;all %1 here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson is put aside, so this label will not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::LanguageMenu</name>
    <message>
        <source>La&amp;nguage</source>
        <comment>keep the English word too, for someone who is lost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No installed font can show %1. Install one, such as fonts-noto-cjk for Chinese, and start again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::LessonCommands</name>
    <message>
        <source>&amp;Single slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window or program has changed %1 since it was opened here. Replacing it would lose those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save your work: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win ended before a new lesson was saved. Restore it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win ended before the changes to %1 were saved. Restore them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the title of a file chooser</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons, grade reports and cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this lesson?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::LessonExportDialog</name>
    <message>
        <source>Export the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the p&amp;rivate notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;ge shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page for &amp;every press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the &amp;answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each reveal, and each stop of a trace, gets a page of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>pages</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MainWindow</name>
    <message>
        <source>The whole slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mark homework…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;actice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rehearse, with the presenter&apos;s window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export, copy or print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ru&amp;les…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the &amp;board&apos;s position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ill the window with this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve the &amp;map with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New here? Learn it in twenty minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Help menu keeps this lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn it on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k my solution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Can I Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MapCanvas</name>
    <message>
        <source>Map of games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MapDocument</name>
    <message>
        <source>The map stopped: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MapPanel</name>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test a condition on every game, or lay the map out by slack (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ask the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the proven patterns, and where “multiples of max + 1 lose” holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the chosen cell&apos;s answer (Space, or a double click)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+, or the wheel). Shift and a drag zooms to a region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the reachable totals (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s lowest max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s highest max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s lowest total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s highest total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map keeps its range: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, slack %2</source>
        <comment>%1 names a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: who wins?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a game and its verdict</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <comment>a verdict and a remark</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s lowest slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s highest slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the map&apos;s range and zoom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MarkingPanel</name>
    <message>
        <source>Mark homework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder and mark it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the homework in a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a row for each student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a PDF page for each student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the feedback in a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved a page for each student in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, but %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped with %1 of %2 marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the slide back. Marking goes on, and its results are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <comment>So many solutions have this mistake</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a student to see their code, and their wrong cells on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the commonest mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table for Excel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a learning platform&apos;s download, unpacked, or a folder with a file or a subfolder for each student: %1.

Each solution is tried on max %2 to %3 with totals %4 to %5, then on large games that need a memo, and then on more games up to max 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over, as nobody&apos;s solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder already has feedback for these students. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not graded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MatchList</name>
    <message>
        <source>Games that match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::MoreButton</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::NotesEditor</name>
    <message>
        <source>Part of the long notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::NotesPanel</name>
    <message>
        <source>The slide, as it is projected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::PageForm</name>
    <message>
        <source>Unit of size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of r&amp;ules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the figure&apos;s smallest type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ype size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4, landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter, landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4, portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter, portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour, safe for colour-blind readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white, for a photocopier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pt</source>
        <comment>points of type, after a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pal&amp;ette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <comment>pixels</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cm</source>
        <comment>centimetres</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <comment>millimetres</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <comment>inches</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> dpi</source>
        <comment>dots per inch, after a number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count l&amp;ine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Words in cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line that states the condition and counts its games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual font</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Panel</name>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::PickList</name>
    <message>
        <source>Picks so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the position before any pick</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick %1: the first player took %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick %1: the second player took %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::PlayActions</name>
    <message>
        <source>&amp;Take back a pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it a&amp;gain</source>
        <comment>a pick that was taken back</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;wap sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the &amp;best pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every tile&apos;s &amp;value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revi&amp;ew the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Practice</name>
    <message>
        <source>The practice is over, because the board was set to another game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten tasks, checked as you go. The open lesson stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::PresenterWindow</name>
    <message>
        <source>The class&apos;s screen is blank. Page Down shows it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down reveals the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes to the trace&apos;s next stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the last slide. Escape ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presenter – Can I Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This slide has no private notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F5 resets the slide · B blanks the screen · Ctrl and + or − change the type · Escape ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2   %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2 gone   ·   %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down goes to the next slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the class sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the next press brings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::PreviewDialog</name>
    <message>
        <source>Work in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the size of paper</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::RangeFields</name>
    <message>
        <source>to</source>
        <comment>between the ends of a range</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ReviewPanel</name>
    <message>
        <source>Pick #%1 threw the win away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to just before that pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who stood to win after each pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the review, and no other answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the first player took %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the second player took %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review shows who stood to win after each pick of the game on the board, and which pick threw the win away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pick threw a win away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player stood to win from the start, and never let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player stood to win from the start, and never let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player stood to win wherever the game is solved, and never let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player stood to win wherever the game is solved, and never let go.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::RulesDialog</name>
    <message>
        <source>Copies of each number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach: getting to the total or past it wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact: never pass it; whoever cannot pick loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid: getting to the total or past it loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ordinary game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A max such as 10, or a list such as 2, 3, 5, 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;pies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each number may be picked; 0 is unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::ShownTree</name>
    <message>
        <source>The tree is at its limit of %1. Collapse a branch, or choose a deeper root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanding stopped at the limit of %1, at depth %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::SlideActions</name>
    <message>
        <source>&amp;New slide from what is on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add the slides of another lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the slides of a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the le&amp;sson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It heads the handout and the web page. Without one, the first slide&apos;s serves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::SlideBar</name>
    <message>
        <source>Title of the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the slide shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slide&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::SlideStrip</name>
    <message>
        <source>Slides</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::SlideTask</name>
    <message>
        <source>This slide cannot have the task “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::SolutionView</name>
    <message>
        <source>Solution</source>
        <comment>A student&apos;s code</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of the student that you choose is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop solving (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the game, %1</source>
        <comment>%1 is the time left</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the map, %1</source>
        <comment>%1 is the time left</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the map to play a game, or right-click it to add a label.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::StudyBar</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from here next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <comment>the slide&apos;s game or task</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the slide before</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>slide</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::TaskArea</name>
    <message>
        <source>Try the missed ones again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::TaskBar</name>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer the task without changing the slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This slide has a task: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::TaskCanvas</name>
    <message>
        <source>Task: the arrow keys move, Space marks and Enter checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a box and its mark</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Tracer</name>
    <message>
        <source>There is no trace: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The textbook algorithms solve only the ordinary game: 1 to max, each number once, reaching or passing the total. This related game is solved by the sweep, which has no steps to watch.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::TreeCanvas</name>
    <message>
        <source>Game tree drawing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::TreeOutline</name>
    <message>
        <source>Game tree outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player picks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player picks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (same as %2)</source>
        <comment>a pick, and another line of picks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::TreePanel</name>
    <message>
        <source>&amp;Label…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a letter to each position that several orders of picks lead to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put on the &amp;board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reveal the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the roo&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the root &amp;up a pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the root &amp;follow the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form of the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root of the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type picks such as 3, 8, or &quot;start&quot;. Empty follows the board.</source>
        <comment>“start” stays English</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth to expand to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand to</source>
        <comment>before “depth 2”</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each node&apos;s used numbers as a bitmask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the tree as rows of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the marked node&apos;s answer (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a root: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy is hidden with the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1</source>
        <comment>in a field after the button Expand to</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the tree&apos;s root, depth, masks, outline and zoom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::WhyPanel</name>
    <message>
        <source>Why this position is won or lost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::WordsForm</name>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captio&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the horizontal axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across, as $T$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the vertical axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, as $n$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the legend calls the games that match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::WorksheetDialog</name>
    <message>
        <source>Exercises on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memoization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game and memoization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson&apos;s tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key in a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes beside the sheet, with -key after its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a new seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;ifficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;ge shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can I Win?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview shows version A and its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>pages</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>caniwin::Workspace</name>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the window (F4)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
