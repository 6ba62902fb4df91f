# Questions written for this corpus, each with its right reading. See score.ts for the keys.

- name: fixed-output
  text: |
    Print exactly this kite, with no input:

     /\
    /__\
    \  /
     \/

    Fewest bytes wins.
  cases:
    - { input: [], output: " /\\\n/__\\\n\\  /\n \\/" }

- name: fixed-output-read-as-columns
  text: |
    Print this chart:

    b1=w  b2=k
    c1=k  c2=w
    d1=w  d2=k
  cases:
    - {
        input: [],
        output: b1=w  b2=k

          c1=k  c2=w

          d1=w  d2=k,
      }

- name: reference-code-read-as-calls
  text: |
    Beat this program.

    void go() {
        show(7);
        rest++;
        show(9);
        rest--;
    }

    It prints:

    ~~ ~~
    ~ ~ ~
  cases:
    - {
        input: [],
        output: ~~ ~~

          ~ ~ ~,
      }

- name: sequence-terms
  text: |
    Give the nth oblong number.

    Test cases
    The first 5 terms:

    2, 6, 12, 20, 30
  cases:
    - { input: [1], output: 2 }
    - { input: [2], output: 6 }
    - { input: [3], output: 12 }
    - { input: [4], output: 20 }
    - { input: [5], output: 30 }
  rules: { sequence: [nth0, nth1] }

- name: bare-input-then-drawing
  text: |
    Box the word.

    Examples

    ox

    ####
    #ox#
    ####

    elk

    #####
    #elk#
    #####
  cases:
    - { input: [ox], output: "####\n#ox#\n####" }
    - { input: [elk], output: "#####\n#elk#\n#####" }

- name: unlabelled-pairs-one-irregular
  text: |
    Test cases

    [empty string]
    none

    +-
    ab
    ba

    ++
    aa

    --
    bb
  cases:
    - { input: [""], output: none }
    - { input: [+-], output: ab }
    - { input: [++], output: aa }
    - { input: [--], output: bb }
  mayDecline: true

- name: unlabelled-triples-minus-as-separator
  text: |
    Add the two expressions.

    Test cases

    3y - 7
    5y - 6
    8y - 13

    6y - 8
    9y - 3
    15y - 11
  cases:
    - { input: [3y - 7, 5y - 6], output: 8y - 13 }
    - { input: [6y - 8, 9y - 3], output: 15y - 11 }
  mayDecline: true

- name: columns-without-heading
  text: |
    Halve the number.

    My script gave the following results.

    k   H(k)
    3   3/2
    9   9/2
    11  11/2

    Fewest bytes wins.
  cases:
    - { input: [3], output: 3/2 }
    - { input: [9], output: 9/2 }
    - { input: [11], output: 11/2 }

- name: input-in-a-sentence
  text: |
    Draw the stairs.

    So the code 1/2 would be drawn as

    #
    ##
    The code 3/1 would be drawn as

    ###
    #
  cases:
    - { input: [1/2], output: "#\n##" }
    - { input: [3/1], output: "###\n#" }
  mayDecline: true

- name: first-example-in-sentences
  text: |
    Examples

    For the input:

    31
    You should print:

    62

    Input:

    8

    Output:

    16
  cases:
    - { input: [31], output: 62 }
    - { input: [8], output: 16 }

- name: second-input-after-and
  text: |
    Example #1
    Input:

    red
    tan
    and 3

    Output:

    red...
    tan...
  cases:
    - {
        input:
          [
            red

            tan,
            3,
          ],
        output: red...

          tan...,
      }
  mayDecline: true

- name: output-runs-into-prose
  text: |
    Example:

    Input
    [7, 8]
    [9, 5]

    Output
    7*9+8*5=103
    Fine print
    spaces around the signs are allowed,
  cases:
    - { input: [[7, 8], [9, 5]], output: 7*9+8*5=103 }

- name: rules-between-cases
  text: |
    Test cases
    "pear", 2 =>
    pear
    pear
    ---
    "fig", 1 =>
    fig
    ---
    "yam", 1 =>
    yam
  cases:
    - {
        input: [pear, 2],
        output: pear

          pear,
      }
    - { input: [fig, 1], output: fig }
    - { input: [yam, 1], output: yam }

- name: chain-with-working
  text: |
    Add the digits.

    A few more tests:

    482 => 4 + 8 + 2 = 14 => 1 + 4 = 5
    76 => 7 + 6 = 13 => 1 + 3 = 4
  cases:
    - { input: [482], output: 5 }
    - { input: [76], output: 4 }

- name: working-column
  text: |
    Test Cases

    [a,b]   Range        size
    -------------------------
    [11,14] [11,12,13,14] 4
    [7,8]   [7,8]        2
    [6,8]   [6,7,8]      3
    [9,9]   [9]          1
  cases:
    - { input: [[11, 14]], output: 4 }
    - { input: [[7, 8]], output: 2 }
    - { input: [[6, 8]], output: 3 }
    - { input: [[9, 9]], output: 1 }

- name: annotation-in-input-column
  text: |
    Examples

    Now            Later
    ---            -----
    08:15 +30      08:45
    21:50 +30      22:20
  cases:
    - { input: [08:15], output: 08:45 }
    - { input: [21:50], output: 22:20 }
  mayDecline: true

- name: truthy-grids-under-a-sentence
  text: |
    Is there a full row?

    All of these have one (True):

    xx
    .x

    ..
    xx
    These have none (False):

    x.
    .x
  cases:
    - {
        input:
          [
            xx

            .x,
          ],
        output: true,
      }
    - {
        input:
          [
            ..

            xx,
          ],
        output: true,
      }
    - {
        input:
          [
            x.

            .x,
          ],
        output: false,
      }

- name: comma-list-of-truthy
  text: |
    Is it a multiple of 13?

    Testcases
    These are all the multiples below 70

    13,26,39,52,65
  cases:
    - { input: [13], output: true }
    - { input: [26], output: true }
    - { input: [39], output: true }
    - { input: [52], output: true }
    - { input: [65], output: true }
  mayDecline: true

- name: inputs-row-over-outputs-row
  text: |
    Test cases as two rows:

    11;12;13;14
    121;144;169;196
  cases:
    - { input: [11], output: 121 }
    - { input: [12], output: 144 }
    - { input: [13], output: 169 }
    - { input: [14], output: 196 }

- name: shell-session
  text: |
    Turn the count into stars:

    $ jobs
    running 3 jobs
    $ jobs|<program>
    ***
  cases:
    - { input: [running 3 jobs], output: "***" }
  mayDecline: true

- name: one-row-with-a-space-for-a-tab
  text: |
    Test cases:

    input	output
    3	33
    7	77
    9	99
    123456 123456123456
  cases:
    - { input: [3], output: 33 }
    - { input: [7], output: 77 }
    - { input: [9], output: 99 }
    - { input: [123456], output: 123456123456 }

- name: words-input-and-output-around-arrow
  text: |
    Examples:

    input 6 → output 36
    input 9 → output 81
  cases:
    - { input: [6], output: 36 }
    - { input: [9], output: 81 }

- name: approximately-sign
  text: |
    Examples:
    r=2: ~12.57
    r=3: ~28.27
  cases:
    - { input: [2], output: 12.57 }
    - { input: [3], output: 28.27 }
  rules: { tolerance: 0.001 }

- name: reference-code-after-cases
  text: |
    Test Cases

    ab => ba
    cd => dc

    Here is a reference program.

    for row in rows:
    	depth = 0
    	result = ""
    	for c in row:
    		if c:
    			result += c
    			depth = 0
    		else:
    			depth += 1
  cases:
    - { input: [ab], output: ba }
    - { input: [cd], output: dc }

- name: prompt-call-under-output-heading
  text: |
    Write a program or a function that does the job described here.

    Task
    It must finish in a reasonable time on your machine.

    Output
    >> fence(2)

    |-|
    |-|

    >> fence(4)

    |-|-|-|
    |-|-|-|

    Rules
    The usual loopholes are closed, and the fewest bytes win.
  cases:
    - { input: [2], output: "|-|\n|-|" }
    - { input: [4], output: "|-|-|-|\n|-|-|-|" }

- name: blocks-under-spec-headings
  text: |
    Write a program or a function that does the job described here.

    Task
    It must finish in a reasonable time on your machine.

    Input
    You get exactly this picture, with or without a final newline:

    o.o
    .-.
    Output
    You must give exactly this picture, with or without a final newline:

    O.O
    .v.

    Rules
    The usual loopholes are closed, and the fewest bytes win.
  cases:
    - {
        input:
          [
            o.o

            .-.,
          ],
        output: O.O

          .v.,
      }

- name: returns-between-blocks
  text: |
    Write a program or a function that does the job described here.

    Task
    It must finish in a reasonable time on your machine.

    For example:

    p = 3, q = 8

    returns 24 (that is the product of both of the numbers given)

    p = 9, q = 7

    returns 0x3F (that is the product again, written in hexadecimal)

    Here is a plain way to do it:

    int f(int p, int q)
    {
        return p * q;
    }
  cases:
    - { input: [3, 8], output: 24 }
    - { input: [9, 7], output: 63 }

- name: matrices-with-a-connective
  text: |
    Mirror each row.

    Testcases

    21    22    23    24
    25    26    27    28

    flips to:

    24    23    22    21
    28    27    26    25

     ----------

    31    32    33
    34    35    36

     flip to:

    33    32    31
    36    35    34
  cases:
    - {
        input: [[[21, 22, 23, 24], [25, 26, 27, 28]]],
        output: [[24, 23, 22, 21], [28, 27, 26, 25]],
      }
    - { input: [[[31, 32, 33], [34, 35, 36]]], output: [[33, 32, 31], [36, 35, 34]] }

- name: verdict-after-picture
  text: |
    Write a program or a function that does the job described here.

    Task
    It must finish in a reasonable time on your machine.

    Examples
    3 8 9 4
    5 5
    6 6
    7

    https://example.com/a.png

    Fits: The peg goes in with plenty of room to spare!

    9 9 9 4
    3 3
    8 8
    2

    https://example.com/b.png

    No fit: The peg is much too wide, so it stays outside.

    Rules
    The usual loopholes are closed, and the fewest bytes win.
  cases:
    - { input: [[3, 8, 9, 4], [5, 5], [6, 6], 7], output: true }
    - { input: [[9, 9, 9, 4], [3, 3], [8, 8], 2], output: false }
  mayDecline: true

- name: call-with-arrow
  text: |
    Examples

    glue("to", "ad") ➞ "toad"

    glue("se", "al") ➞ "seal"
  cases:
    - { input: [to, ad], output: toad }
    - { input: [se, al], output: seal }

- name: note-section-restates-cases
  text: |
    Examples
    input
    6
    output
    21

    Note
    g(6) = 6 + 15 = 21
  cases:
    - { input: [6], output: 21 }

- name: inputs-grouped-then-outputs
  text: |
    Input format
    You will be given one whole number.

    Sample Input 1: 14

    Sample Input 2: 30

    Output format
    Print the number that is half as large as the one given.

    Sample Output 1: 7

    Sample Output 2: 15
  cases:
    - { input: [14], output: 7 }
    - { input: [30], output: 15 }

- name: two-lists-in-two-formats
  text: |
    Testcases:

    As text:

    "6+7" -> thirteen
    "8+9" -> seventeen

    As pairs:

    [6,7] -> 13
    [8,9] -> 17
  cases:
    - { input: [6+7], output: thirteen }
    - { input: [8+9], output: seventeen }

- name: comma-pairs-without-heading
  text: |
    Write a program that takes a whole number k and prints three times that number, in any usual way.
    The tripled numbers are well known, and they are listed in many places on the web.

    The shortest program in bytes wins, as it always does.

    one-based

    4, 12
    7, 21
    20, 60
  cases:
    - { input: [4], output: 12 }
    - { input: [7], output: 21 }
    - { input: [20], output: 60 }

- name: several-output-columns
  text: |
    Write a program that takes a whole number k and prints three times that number, in any usual way.
    The tripled numbers are well known, and they are listed in many places on the web.

    The shortest program in bytes wins, as it always does.

    Examples/Test-cases (exact to two decimal places)
     k    dbl(k)   sq(k)

     3    6        9
     7    14       49
    -9   -18       81
    // big ones are optional
    20   40   400

    Rules
    Please be brief
  cases:
    - { input: [3], output: [6, 9] }
    - { input: [7], output: [14, 49] }
    - { input: [-9], output: [-18, 81] }
    - { input: [20], output: [40, 400] }

- name: backticks-as-data
  text: |
    Test Cases

    `      => `y`y`
    y`     => `yy``
    ````   => `y`y`y`
    `y`y`  => `y``y``
  cases:
    - { input: ["`"], output: "`y`y`" }
    - { input: [y`], output: "`yy``" }
    - { input: ["````"], output: "`y`y`y`" }
    - { input: ["`y`y`"], output: "`y``y``" }
  mayDecline: true

- name: caption-after-input-label
  text: |
    ## Test Cases

    Input 1: The easy one from above

    ```
    go up
    go left
    stop now
    ```

    Output 1:

    ```
    /
      top/
    ```
  cases:
    - {
        input:
          [
            go up

            go left

            stop now,
          ],
        output: "/\n  top/",
      }

- name: calls-with-arrowed-remarks
  text: |
    Examples:
    area(3, 8) -> 24
    three rows of eight -> a wide field

    area(6, 7) -> 42
    six rows of seven -> a tall field
  cases:
    - { input: [3, 8], output: 24 }
    - { input: [6, 7], output: 42 }

- name: own-words-for-yes-and-no
  text: |
    Test cases

    Balanced:
    [1,1]
    [2,0,2]

    Not balanced:
    [1,2]
    [0,3,1]
  cases:
    - { input: [[1, 1]], output: true }
    - { input: [[2, 0, 2]], output: true }
    - { input: [[1, 2]], output: false }
    - { input: [[0, 3, 1]], output: false }
  rules: { compare: truthy }

- name: two-bare-rows
  text: |
    3 9
    4 16
  cases:
    - { input: [3], output: 9 }
    - { input: [4], output: 16 }

- name: leetcode
  text: |
    Given an array nums and an integer k, return how many items exceed k.

    Example 1:

    Input: nums = [4,9,2], k = 3
    Output: 2
    Explanation: Both 4 and 9 are above 3.

    Example 2:

    Input: nums = [1], k = 1
    Output: 0

    Constraints:

    1 <= nums.length <= 100
    0 <= k <= 50
  cases:
    - { input: [[4, 9, 2], 3], output: 2 }
    - { input: [[1], 1], output: 0 }

- name: leetcode-html
  text: |
    <p>Given a string <code>s</code>, return it without its vowels.</p>
    <p><strong class="example">Example 1:</strong></p>
    <pre>
    <strong>Input:</strong> s = &quot;a&lt;b&quot;
    <strong>Output:</strong> &quot;&lt;b&quot;
    <strong>Explanation:</strong> Only the a goes.
    </pre>
    <p><strong>Example 2:</strong></p>
    <pre><strong>Input:</strong> s = &quot;oak&quot;
    <strong>Output:</strong> &quot;k&quot;</pre>
    <ul><li><code>1 &lt;= s.length</code></li></ul>
  cases:
    - { input: [a<b], output: <b }
    - { input: [oak], output: k }

- name: codeforces
  text: |
    Mira stacks crates, and wants to know the height of the tallest stack.

    Input
    The first line contains one integer n, the number of stacks.
    The second line contains n integers.

    Output
    Print one integer, the greatest height.

    Examples
    InputCopy
    3
    4 9 2
    OutputCopy
    9
    InputCopy
    2
    7 7
    OutputCopy
    7
    Note
    In the first example the second stack is the tallest.
  cases:
    - { input: [3, [4, 9, 2]], output: 9 }
    - { input: [2, [7, 7]], output: 7 }

- name: kattis
  text: |
    A ferry takes two cars at a time, and you must count the trips.

    Input
    The input is one integer, the number of cars.

    Output
    Output the number of trips that are needed.

    Sample Input 1
    5

    Sample Output 1
    3

    Sample Input 2
    8

    Sample Output 2
    4
  cases:
    - { input: [5], output: 3 }
    - { input: [8], output: 4 }

- name: kattis-table-copied
  text: |
    A ferry takes two cars at a time, and you must count the trips.

    Input
    The input is one integer, the number of cars.

    Output
    Output the number of trips that are needed.

    Sample Input 1	Sample Output 1
    5
    3
    Sample Input 2	Sample Output 2
    8
    4
  cases:
    - { input: [5], output: 3 }
    - { input: [8], output: 4 }

- name: codewars-assertions
  text: |
    Return the sum of the two arguments.

    Examples

    assert.strictEqual(add(1, 2), 3);
    Test.assertEquals(add(5, -1), 4, "a negative one");
    assert.deepEqual(add(0, 0), 0);
  cases:
    - { input: [1, 2], output: 3 }
    - { input: [5, -1], output: 4 }
    - { input: [0, 0], output: 0 }

- name: codewars-comments
  text: |
    Count the words of a string.

    ## Examples

    ```javascript
    count("to be") // should return 2
    count(""); // => 0
    ```
  cases:
    - { input: [to be], output: 2 }
    - { input: [""], output: 0 }

- name: edabit
  text: |
    Create a function that tells if a number is a cube.

    Examples

    isCube(27) ➞ true
    // 3 * 3 * 3 = 27

    isCube(10) ➞ false

    Notes

    The input is a positive integer.
  cases:
    - { input: [27], output: true }
    - { input: [10], output: false }

- name: optional-inputs
  text: |
    pad("ab", 3, "*") -> "*ab"
    pad("ab", 4) -> "  ab"
    pad("ab") -> "ab"
  cases:
    - { input: [ab, 3, "*"], output: "*ab" }
    - { input: [ab, 4], output: "  ab" }
    - { input: [ab], output: ab }

- name: sentence-pairs
  text: |
    Count the divisors of a number.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Example
    For n = 6, the output should be 4.

    For n = 7, the output should be 2.

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [6], output: 4 }
    - { input: [7], output: 2 }

- name: decision-unclear
  text: |
    Decide whether a list is sorted.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases

    Sorted:
    [1,2]
    [0,5,5]

    Not sorted:
    [2,1]

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [&a1 [1, 2]], output: true }
    - { input: [&a2 [0, 5, 5]], output: true }
    - { input: [&a3 [2, 1]], output: false }
  rules: { decision: [consistent] }

- name: decision-truthy
  text: |
    Output a truthy value if a list is sorted, and a falsy value otherwise.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases

    Sorted:
    [1,2]
    [0,5,5]

    Not sorted:
    [2,1]

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [*a1], output: true }
    - { input: [*a2], output: true }
    - { input: [*a3], output: false }
  rules: { decision: [truthy] }

- name: decision-two-values
  text: |
    Tell whether a list is sorted, with any two distinct, consistent values.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases

    Sorted:
    [1,2]
    [0,5,5]

    Not sorted:
    [2,1]

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [*a1], output: true }
    - { input: [*a2], output: true }
    - { input: [*a3], output: false }
  rules: { decision: [two-values] }

- name: decision-swapped
  text: |
    Output truthy for a sorted list and falsy otherwise, or vice versa.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases

    Sorted:
    [1,2]
    [0,5,5]

    Not sorted:
    [2,1]

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [*a1], output: true }
    - { input: [*a2], output: true }
    - { input: [*a3], output: false }
  rules: { decision: [truthy, swapped] }

- name: decision-one-value
  text: |
    Output one fixed value if a list is sorted, and anything else if it is not.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases

    Sorted:
    [1,2]
    [0,5,5]

    Not sorted:
    [2,1]

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [*a1], output: true }
    - { input: [*a2], output: true }
    - { input: [*a3], output: false }
  rules: { decision: [two-values, one-value] }

- name: decision-in-rows
  text: |
    Output a truthy value if the number is odd, and a falsy value otherwise.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    3 -> true
    4 -> false

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [3], output: true }
    - { input: [4], output: false }
  rules: { decision: [truthy] }

- name: verdicts-as-comments
  text: |
    Tell if a word is a palindrome.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Examples
    "noon"  // true
    "moon"  // false
    "eye"   // true

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [noon], output: true }
    - { input: [moon], output: false }
    - { input: [eye], output: true }

- name: lists-under-other-outputs
  text: |
    Give the sign of a sum.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    Should output 1:
    [2,-1]
    [4]

    Should output -1:
    [-3,1]

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [[2, -1]], output: 1 }
    - { input: [[4]], output: 1 }
    - { input: [[-3, 1]], output: -1 }

- name: sequence-standard-rules
  text: |
    Each term is one less than a square. Standard sequence rules apply, so the output may be infinite.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    The sequence begins:

    0, 3, 8, 15, 24, 35, ...

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [1], output: 0 }
    - { input: [2], output: 3 }
    - { input: [3], output: 8 }
    - { input: [4], output: 15 }
    - { input: [5], output: 24 }
    - { input: [6], output: 35 }
  rules: { sequence: true }

- name: sequence-nth-or-first
  text: |
    Given n, output the nth number that is one less than a square, or the first n of them.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    The first six terms are:

    0, 3, 8,
    15, 24, 35

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [1], output: 0 }
    - { input: [2], output: 3 }
    - { input: [3], output: 8 }
    - { input: [4], output: 15 }
    - { input: [5], output: 24 }
    - { input: [6], output: 35 }
  rules: { sequence: [nth0, nth1, first] }

- name: terms-of-a-decision-are-no-sequence
  text: |
    Determine whether a number is the nth square for some n.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    The first squares are:

    1, 4, 9, 16, 25, 36, ...

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [1], output: true }
    - { input: [4], output: true }
    - { input: [9], output: true }
    - { input: [16], output: true }
    - { input: [25], output: true }
    - { input: [36], output: true }

- name: rounded-by-wording
  text: |
    Give the square root, accurate to three decimal places.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    2 -> 1.414
    4 -> 2
    0.5 -> 0.707

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [2], output: 1.414 }
    - { input: [4], output: 2 }
    - { input: [0.5], output: 0.707 }
  rules: { tolerance: 0.001 }

- name: exact-decimals
  text: |
    Halve the number.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    1 -> 0.5
    0.5 -> 0.25

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [1], output: 0.5 }
    - { input: [0.5], output: 0.25 }
  rules: {}

- name: working-in-the-output
  text: |
    Add up the digits.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    47 -> 4 + 7 = 11
    205 -> 2 + 0 + 5 = 7

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [47], output: 11 }
    - { input: [205], output: 7 }

- name: steps-under-a-case
  text: |
    Add up a list.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    [1,2,3] -> 6
      -> 1 + 2 = 3
      -> 3 + 3 = 6

    [4,4] -> 8
      -> 4 + 4 = 8

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [[1, 2, 3]], output: 6 }
    - { input: [[4, 4]], output: 8 }

- name: inputs-over-outputs
  text: |
    Give the largest item of a list.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    Inputs:

    [1, 5]
    [7]
    [2, 0, 1]

    Outputs:

    5
    7
    2

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [[1, 5]], output: 5 }
    - { input: [[7]], output: 7 }
    - { input: [[2, 0, 1]], output: 2 }

- name: blocks-side-by-side
  text: |
    Transpose a matrix.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    Input      Output

    1 2 3      1 4
    4 5 6      2 5
               3 6

    7 8        7 9
    9 0        8 0

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [[[1, 2, 3], [4, 5, 6]]], output: [[1, 4], [2, 5], [3, 6]] }
    - { input: [[[7, 8], [9, 0]]], output: [[7, 9], [8, 0]] }

- name: arrow-between-grids
  text: |
    Mirror a picture.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases
    #..      ..#
    ##.  ->  .##

    .#   ->  #.
    .#       #.

    This is code-golf, so the fewest bytes win.
  cases:
    - {
        input: ["#..\n##."],
        output: ..#

          .##,
      }
    - {
        input:
          [
            .#

            .#,
          ],
        output: "#.\n#.",
      }

- name: prompts
  text: |
    Draw a ramp of the given height.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Examples
    > 2
     #
    ##

    > 3
      #
     ##
    ###

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [2], output: " #\n##" }
    - { input: [3], output: "  #\n ##\n###" }

- name: examples-explain-the-test-cases
  text: |
    Count the steps down to 1.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Examples
    6 -> 3
    3 -> 2
    2 -> 1

    Test cases
    6    3
    1    0
    2    1
    4    2

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [6], output: 3 }
    - { input: [1], output: 0 }
    - { input: [2], output: 1 }
    - { input: [4], output: 2 }

- name: fixed-poem
  text: |
    Your program takes no input. Output this exact text:

    The kettle is on and the cat is in,
    the number of cups is two,
    and the rain is loud on the tin.

    The kettle is off and the cat is out,
    and the tea has gone cold for you.

    A trailing newline is allowed in the output.
    This is code-golf.
  cases:
    - {
        input: [],
        output: "The kettle is on and the cat is in,\nthe number of cups is two,\nand the rain is loud on the tin.\n\nThe kettle is off and the cat is out,\nand the tea has gone cold for you.",
      }

- name: fixed-in-markdown
  text: |
    # A small flag

    Print the following:

        +--+
        |//|
        +--+
        |

    This is [tag:code-golf].
  cases:
    - {
        input: [],
        output: +--+

          |//|

          +--+

          |,
      }

- name: html-table
  text: |
    ## Test cases

    <table>
    <tr><th>Input</th><th>Output</th></tr>
    <tr><td>ab</td><td>2</td></tr>
    <tr><td>a&amp;b</td><td>3</td></tr>
    </table>
  cases:
    - { input: [ab], output: 2 }
    - { input: [a&b], output: 3 }

- name: no-cases-only-a-format
  text: |
    Given a name as input, greet it.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Input
    A string of letters.

    Output
    A greeting in this format:

    Hello, NAME

    This is code-golf, so the fewest bytes win.
  cases: []

- name: no-cases-only-pictures
  text: |
    Given a size as input, draw a disc.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Examples
    Input: 3
    Output:
    https://example.com/3.png

    Input: 9
    Output:
    https://example.com/9.png

    This is code-golf, so the fewest bytes win.
  cases: []

- name: no-cases-only-code
  text: |
    Given a list as input, shuffle it.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Reference implementation

    def mix(items):
        spare = list(items)
        order = sample(spare)
        return order

    This is code-golf, so the fewest bytes win.
  cases: []

- name: lookup-table-is-no-list-of-cases
  text: |
    Given a word as input, add up the values of its letters.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    The letters have these values:

    A | 1
    B | 3
    C | 3
    D | 2
    E | 1

    This is code-golf, so the fewest bytes win.
  cases: []

- name: inputs-parted-by-slashes
  text: |
    Replace one word with another in a text.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Test cases

    red hat/red/tan
    tan hat

    no no/no/so
    so so

    up/up/down
    down

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [red hat, red, tan], output: tan hat }
    - { input: [no no, no, so], output: so so }
    - { input: [up, up, down], output: down }

- name: output-above-its-input
  text: |
    Draw a bar.
    You may write a program or a function.
    The usual loopholes are forbidden for all answers.

    Examples

    ###
    if n = 3, and

    #####
    if n = 5.

    This is code-golf, so the fewest bytes win.
  cases:
    - { input: [3], output: "###" }
    - { input: [5], output: "#####" }

- name: explanation-with-arrows
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Example 1:

    Input: s = "ab"
    Output: 2
    Explanation:
    "ab" -> "b"
    "b" -> ""

    Example 2:

    Input: s = "c"
    Output: 1
  cases:
    - { input: [ab], output: 2 }
    - { input: [c], output: 1 }

- name: middle-column-is-working
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Test cases

    Decimal   Binary   Ones
    5         101      2
    7         111      3
    8         1000     1
  cases:
    - { input: [5], output: 2 }
    - { input: [7], output: 3 }
    - { input: [8], output: 1 }
  mayDecline: true

- name: count-of-inputs-in-the-wording
  text: |
    Given two strings, weave them together.
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Test cases

    ab cd -> acbd
    x y -> xy
  cases:
    - { input: [ab, cd], output: acbd }
    - { input: [x, y], output: xy }

- name: one-list-in-the-wording
  text: |
    Given a list of integers, find the second largest.
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Input: 4, 9, 2
    Output: 4
  cases:
    - { input: [[4, 9, 2]], output: 4 }

- name: body-of-a-function
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    For example:

    def label(n):
        parts = split(n)

        parts.append(7)  # 1

        return parts
  cases: []

- name: verdicts-under-long-sentences
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Test cases

    With each pair written as two lists, you will find that all of the following give a truthy result:

    [1], [1]
    [2], [2]

    whereas the following all give a falsy result

    [1], [2]
    [3], [2]
  cases:
    - { input: [[1], [1]], output: true }
    - { input: [[2], [2]], output: true }
    - { input: [[1], [2]], output: false }
    - { input: [[3], [2]], output: false }

- name: row-that-reads-as-a-sentence
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Test cases

    Code   | Output | Reason
    12-a   | true   |
    7-b    | true   |
    1-2-c  | false  | (there are more digits than the rules allow)
    d      | false  | (short)
  cases:
    - { input: [12-a], output: true }
    - { input: [7-b], output: true }
    - { input: [1-2-c], output: false }
    - { input: [d], output: false }

- name: verdicts-again-in-another-format
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Test cases

    Truthy:
    [1, 1]
    [0, 0]
    Falsy:
    [1, 0]

    Here are the same cases as strings.

    Truthy:
    HH
    TT
    Falsy:
    HT
  cases:
    - { input: [[1, 1]], output: true }
    - { input: [[0, 0]], output: true }
    - { input: [[1, 0]], output: false }

- name: sums-that-explain
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    For example, take 9:

    9 % 2 = 1
    9 % 3 = 0
    9 % 4 = 1
    9 % 5 = 4
  cases: []

- name: one-output-of-many
  text: |
    Print the corners of any square.
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Example output
    This is one possible output. Your output does not have to match this.

    0 0
    0 1
    1 1
    1 0
  cases: []

- name: fixed-output-with-equals-signs
  text: |
    Write the shortest code to print the following table:

    1+1=2
    1+2=3  2+2=4
    1+3=4  2+3=5  3+3=6
  cases:
    - { input: [], output: "1+1=2\n1+2=3  2+2=4\n1+3=4  2+3=5  3+3=6" }

- name: input-that-is-a-heading-word
  text: |
    Write a program or a function that does the job described here.
    It must finish in a reasonable time on your machine.
    The usual loopholes are closed, and the fewest bytes win.

    Test cases

    Input:
    Test

    Output:
    T
    Test

    Input:
    ab

    Output:
    a
    ab
  cases:
    - { input: [Test], output: "T\nTest" }
    - { input: [ab], output: "a\nab" }

- name: drawings-after-if-then
  text: |
    Draw a ladder with the given number of rungs, as a program or a function.
    The usual loopholes are closed, and the fewest bytes win.
    You may print a newline at the end of the output.

    Example outputs

    If n is 1, then

    |-|

    If n is 2, then

    |-|
    |-|
  cases:
    - { input: [1], output: "|-|" }
    - { input: [2], output: "|-|\n|-|" }

- name: oeis-number-as-a-header
  text: |
    Your task is to take n as input and return the number of its divisors.
    The usual loopholes are closed, and the fewest bytes win.
    You may assume that the input is a positive integer.

     n  A000005(n)
     1  1
     2  2
     4  3
     6  4
  cases:
    - { input: [1], output: 1 }
    - { input: [2], output: 2 }
    - { input: [4], output: 3 }
    - { input: [6], output: 4 }

- name: powers-among-numbers
  text: |
    7 -> 1
    10^15 -> 16
    2^31-1 -> 10
  cases:
    - { input: [7], output: 1 }
    - { input: [1000000000000000], output: 16 }
    - { input: [2147483647], output: 10 }

- name: one-word-among-many-numbers
  text: |
    1 -> 60
    2 -> 30
    3 -> 20
    0 -> Undefined
    4 -> 15
    5 -> 12
    6 -> 10
    10 -> 6
  cases:
    - { input: [1], output: 60 }
    - { input: [2], output: 30 }
    - { input: [3], output: 20 }
    - { input: [4], output: 15 }
    - { input: [5], output: 12 }
    - { input: [6], output: 10 }
    - { input: [10], output: 6 }

- name: pipes-under-a-spaced-header
  text: |
    In           Out
    -----------------
    4A01       | J!
    4B0102FF   | K#
    5C         | x
  cases:
    - { input: ["4A01"], output: "J!" }
    - { input: ["4B0102FF"], output: "K#" }
    - { input: ["5C"], output: x }

- name: test-cases-after-examples-of-another-kind
  text: |
    This is the first of the rules.
    This is the first of the rules.
    This is the first of the rules.
    Some examples:
    1: {1}

    Test cases (0-indexed):
    0 -> 1
    1 -> 2
  cases:
    - { input: [0], output: 1 }
    - { input: [1], output: 2 }

- name: invalid-outputs-are-no-cases
  text: |
    This is the first of the rules.
    This is the first of the rules.
    This is the first of the rules.
    Examples
    12 -> 10 + 2
    Invalid outputs
    2 -> 1 + 1
  cases:
    - { input: [12], output: 10 + 2 }

- name: second-list-for-the-other-index
  text: |
    This is the first of the rules.
    This is the first of the rules.
    This is the first of the rules.
    Test cases
    0 -> 1
    Or if you prefer one-indexed:
    1 -> 1
  cases:
    - { input: [0], output: 1 }

- name: numbered-outputs-of-one-input
  text: |
    This is the first of the rules.
    This is the first of the rules.
    This is the first of the rules.
    Input: a
    Output 1: b
    Output 2: c
  cases:
    - { input: [a], output: b }

- name: abridged-output
  text: |
    Input: a*
    Output:
    aa
    ab
    ...
    az
  cases: []

- name: remark-under-a-drawing
  text: |
    Input: 2
    Output:
     *
    **
     ^ top left
  cases: []

- name: object-of-cases
  text: |
    Swap the case of each letter.

    Test cases

    {
      "ab": "AB",
      "Cd e": "cD E",
      "7": "7"
    }
  cases:
    - { input: [ab], output: AB }
    - { input: [Cd e], output: cD E }
    - { input: ["7"], output: "7" }

- name: bare-assertions
  text: |
    assert later('May', 'June')
    assert later('May', 'July')
    assert not later('June', 'May')
  cases:
    - { input: [May, June], output: true }
    - { input: [May, July], output: true }
    - { input: [June, May], output: false }

- name: expectations-and-logs
  text: |
    expect(half(4)).toBe(2);
    console.log(half(6)); // 3
    console.assert(half(8) === 4)
    print(half(10))  # => 5
  cases:
    - { input: [4], output: 2 }
    - { input: [6], output: 3 }
    - { input: [8], output: 4 }
    - { input: [10], output: 5 }

- name: working-between-labels
  text: |
    Given a number, count the digits that it takes to write all numbers up to it.

    Examples

    Input: 3
    Written out: 1,2,3
    Output: 3

    Input: 10
    Written out: 1,2,3,4,5,6,7,8,9,10
    Output: 11
  cases:
    - { input: [3], output: 3 }
    - { input: [10], output: 11 }

- name: call-in-a-sentence
  text: |
    Given a list, return the first item that repeats.

    Examples

    For a = [2, 3, 3], the output should be firstRepeat(a) = 3.

    For a = [2, 4], the output should be firstRepeat(a) = -1.
  cases:
    - { input: [[2, 3, 3]], output: 3 }
    - { input: [[2, 4]], output: -1 }

- name: dots-as-data
  text: |
    . -> 1
    .. -> 2
    ... -> 3
  cases:
    - { input: ["."], output: 1 }
    - { input: [".."], output: 2 }
    - { input: ["..."], output: 3 }

- name: nothing-among-lists-and-grouped-digits
  text: |
    4 -> [2, 2]
    1 -> nothing
    1_009 -> [1009]
  cases:
    - { input: [4], output: [2, 2] }
    - { input: [1], output: [] }
    - { input: [1009], output: [1009] }

- name: spreadsheet-under-a-title
  text: |
    Sums to check,,
    ,,
    a,b,output
    1,2,3
    4,5,9
    10,20,30
  cases:
    - { input: [1, 2], output: 3 }
    - { input: [4, 5], output: 9 }
    - { input: [10, 20], output: 30 }
