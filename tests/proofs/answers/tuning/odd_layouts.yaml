- part: hw5 1a
  style: one-liner, arrows for so
  answer: |
    Cov $=\rho s$ → $Y_x \mid Y_z=y \sim N(\rho s \cdot s^{-1} y,\ s - \rho s\cdot s^{-1}\cdot\rho s) = N(\rho y,\ s(1-\rho^2))$ by Gaussian conditioning; $\rho=1$ → predict $y$ with zero uncertainty, $\rho\to0$ → back to the prior $N(0,s)$, $y$ is no help.
  right: |-
    s(1-\rho^2)
  wrong: |-
    s(1-\rho)^2

- part: hw5 1a
  style: plain text, no LaTeX, independent residual
  answer: |
    I didn't want to memorize the block formula so I split Yx into a piece that depends on Yz and a piece that doesn't.

    Let e = Yx - rho*Yz. It's a linear combination of jointly Gaussian things with mean 0, so it is Gaussian with mean 0 too. We know Cov(Yx, Yz) = rho*sqrt(s)*sqrt(s) = rho*s, so

    Cov(e, Yz) = Cov(Yx, Yz) - rho*Var(Yz) = rho*s - rho*s = 0

    and for jointly Gaussian variables that means independent. Also

    Var(e) = s - 2*rho*(rho*s) + rho^2*s = s*(1 - rho^2)

    Seeing Yz = y does nothing to e, and Yx = rho*y + e, so Yx given Yz = y is N(rho*y, s*(1 - rho^2)).

    With rho = 1 there is no e left and Yx is exactly y. As rho goes to 0 it's all e, so we predict 0 with variance s like we never saw the data.
  right: |-
    s - 2*rho*(rho*s) + rho^2*s
  wrong: |-
    s - rho*(rho*s) + rho^2*s

- part: hw5 1a
  style: table of blocks, then table of limits
  answer: |
    Lecture formula for a zero-mean joint Gaussian: mean $K_*^\top K^{-1} y$, variance $K_{**} - K_*^\top K^{-1} K_*$. Here everything is $1\times1$.

    | piece | what it is | value |
    |---|---|---|
    | $K$ | $\mathrm{Var}(Y_z)$ | $s$ |
    | $K_{**}$ | $\mathrm{Var}(Y_x)$ | $s$ |
    | $K_*$ | $\mathrm{Cov}(Y_x,Y_z)$ | $\rho\sqrt{s}\sqrt{s} = \rho s$ |
    | mean | $K_*^\top K^{-1}y$ | $\frac{\rho s}{s}y = \rho y$ |
    | variance | $K_{**} - K_*^\top K^{-1}K_*$ | $s - \frac{\rho^2 s^2}{s} = (1-\rho^2)s$ |

    So the conditional is $N(\rho y, (1-\rho^2)s)$.

    | case | distribution | for prediction |
    |---|---|---|
    | $\rho=1$ | point mass at $y$ | copy the observed label, fully certain |
    | $\rho\to0$ | $N(0,s)$ | just the prior, observation useless |
  right: |-
    \frac{\rho^2 s^2}{s}
  wrong: |-
    \frac{\rho^2 s}{s}

- part: hw5 1a
  style: densities, completing the square, remarks inside displays
  answer: |
    Write $u$ for the value of $Y_x$ and take $|\rho|<1$ first.
    $$\Sigma = \begin{pmatrix} s & \rho s\\ \rho s & s\end{pmatrix}, \qquad \text{which inverts to} \qquad \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{pmatrix}1 & -\rho\\ -\rho & 1\end{pmatrix}$$
    $$\begin{aligned}
    p(u \mid y) &\propto p(u,y) && \text{(the denominator has no $u$ in it)}\\
    &\propto \exp\left(-\frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)}\right) && \text{bivariate normal}\\
    &= \exp\left(-\frac{(u-\rho y)^2 + (1-\rho^2)y^2}{2s(1-\rho^2)}\right) && \text{complete the square}\\
    &\propto \exp\left(-\frac{(u-\rho y)^2}{2s(1-\rho^2)}\right) && \text{$y$ is fixed, drop it}
    \end{aligned}$$
    $$\text{I recognise this as}\quad Y_x \mid Y_z = y \;\sim\; N\big(\rho y,\; s(1-\rho^2)\big).$$
    At $\rho=1$ the density degenerates, but the formula still holds: $\mathrm{Var}(Y_x-Y_z) = 2s-2s=0$, so $Y_x=y$ for sure and the prediction is perfect. For $\rho\to0$ we get $N(0,s)$, i.e. we learned nothing.
  right: |-
    (u-\rho y)^2 + (1-\rho^2)y^2
  wrong: |-
    (u-\rho y)^2 + (1+\rho^2)y^2

- part: hw5 1a
  style: code block, numpy-like
  answer: |
    ```
    # index 0 = Y_x (unknown), index 1 = Y_z (seen). Both means are 0.
    C = [[s, rho*s], [rho*s, s]]        # cov = corr * sd * sd

    # conditioning a joint Gaussian gives a Gaussian with
    mu  = C[0][1] / C[1][1] * y
        = rho*s / s * y
        = rho*y
    var = C[0][0] - C[0][1]**2 / C[1][1]
        = s - (rho*s)**2 / s
        = s * (1 - rho**2)
    ```
    So `Y_x | Y_z=y ~ N(rho*y, s*(1-rho**2))`.

    `rho == 1`: mean y, variance 0, one label pins down the other. `rho -> 0`: mean 0, variance s, same as having no training point.
  right: |-
    s - (rho*s)**2 / s
  wrong: |-
    s + (rho*s)**2 / s

- part: hw5 1a
  style: numbered list, Cholesky construction, equals between dollar spans
  answer: |
    1. Take independent standard normals $A$, $B$ and build $Y_z$ = $\sqrt{s}A$ and $Y_x$ = $\sqrt{s}\,(\rho A + \sqrt{1-\rho^2}\,B)$.
    2. This is the right joint Gaussian: means are zero, Var($Y_z$) = $s$, Var($Y_x$) = $s\rho^2 + s(1-\rho^2)$ = $s$, and Corr($Y_x, Y_z$) = $\rho s / s$ = $\rho$.
    3. Observing $y$ tells us $A$ = $y/\sqrt{s}$ and nothing about $B$.
    4. Plug in: $Y_x$ = $\sqrt{s}\,\rho\,\frac{y}{\sqrt{s}} + \sqrt{s(1-\rho^2)}\,B$ = $\rho y + \sqrt{s(1-\rho^2)}\,B$.
    5. That is Gaussian with $\mathrm{E}[Y_x \mid Y_z=y]$ = $\rho y$ and $\mathrm{Var}(Y_x \mid Y_z=y)$ = $s(1-\rho^2)$.
       - $\rho$ = 1: the $B$ term is gone, we know the label is $y$.
       - $\rho$ near 0: the guess shrinks to 0 and the variance grows to the full prior $s$, so the observation doesn't help.
  right: |-
    $\mathrm{Var}(Y_x \mid Y_z=y)$ = $s(1-\rho^2)$
  wrong: |-
    $\mathrm{Var}(Y_x \mid Y_z=y)$ = $\sqrt{s(1-\rho^2)}$

- part: hw5 1c
  style: plain text with ascii arrows
  answer: |
    put z = -x in the assumption -> k(-x,-x) = k(x,x), call it a
    symmetry -> k(-x,x) = k(x,-x), call it b

    Var(Y_x) = ks(x,x) = k(x,x) + k(-x,x) = a + b

    Var(Y_-x) = ks(-x,-x) = k(-x,-x) + k(x,-x) = a + b

    Cov(Y_x, Y_-x) = ks(x,-x) = k(x,-x) + k(-x,-x) = b + a

    -> Corr = (a+b)/sqrt((a+b)*(a+b)) = 1 (a+b > 0 or there's no correlation to speak of)

    same variance, mean 0 and corr 1 -> by 1a they're the same number, whatever data we see -> m(x) = m(-x) -> the predictive mean is even
  right: |-
    k(x,-x) + k(-x,-x) = b + a
  wrong: |-
    k(x,-x) + k(-x,x) = b + a

- part: hw5 1c
  style: essay, half LaTeX and half words
  answer: |
    The key thing is that the new kernel cannot see the sign of its first argument. Flipping it only swaps the two terms: $k_s(-x,z) = k(-x,z) + k(x,z)$, which is $k_s(x,z)$ again. Because $k_s$ is a kernel it is symmetric, so it cannot see the sign of its second argument either.

    Now the covariance of $Y_x$ and $Y_{-x}$ is $k_s(x,-x)$, and the variance of $Y_{-x}$ is $k_s(-x,-x)$, and by what I just said both of these equal $k_s(x,x)$, the variance of $Y_x$. The correlation is therefore $k_s(x,x)$ divided by $\sqrt{k_s(x,x)}$ times $\sqrt{k_s(x,x)}$, and that is one (provided the variance isn't zero).

    As for the predictive mean, it is a weighted sum $m(x) = \sum_i \alpha_i k_s(x,x_i)$ with weights that depend only on the training set. No term changes when $x$ is negated, so the mean is an even function: its graph on the left of the origin is the mirror image of its graph on the right, even if all the data lie on one side.
  right: |-
    k(-x,z) + k(x,z)$
  wrong: |-
    k(-x,z) + k(x,-z)$

- part: hw5 1c
  style: variance of the difference, underbraces and remarks in displays
  answer: |
    I show something stronger, that the two labels are equal.
    $$\mathrm{Var}(Y_x - Y_{-x}) = k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \quad \text{(variance of a difference)}$$
    $$= [k(x,x) + k(-x,x)] + [k(-x,-x) + k(x,-x)] - 2[k(x,-x) + k(-x,-x)] \quad \text{by def. of } k_s$$
    $$= \underbrace{k(x,x) - k(-x,-x)}_{0 \text{ by the assumption at } z=-x} + \underbrace{k(-x,x) - k(x,-x)}_{0 \text{ by symmetry}} = 0$$
    The difference also has mean zero, hence $Y_x = Y_{-x}$ almost surely, and
    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{\mathrm{Cov}(Y_x,Y_x)}{\mathrm{Var}(Y_x)} = 1 \quad \text{as long as the variance is positive.}$$
    Equal variables have equal conditional means given the data, so $m(-x)=m(x)$: the fit is symmetric about $x=0$.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 1c
  style: table, equals between dollar spans
  answer: |
    | quantity | under $k_s$ | expanded | rewritten | why |
    |---|---|---|---|---|
    | Var $Y_x$ | $k_s(x,x)$ | $k(x,x)+k(-x,x)$ | $k(x,x)+k(x,-x)$ | symmetry |
    | Var $Y_{-x}$ | $k_s(-x,-x)$ | $k(-x,-x)+k(x,-x)$ | $k(x,x)+k(x,-x)$ | move the minus across |
    | Cov | $k_s(x,-x)$ | $k(x,-x)+k(-x,-x)$ | $k(x,x)+k(x,-x)$ | same |

    ("Move the minus across" is the assumption: $k(-x,-x)$ = $k(x,-(-x))$ = $k(x,x)$.)

    All three rows come to the same number $v>0$, so $\mathrm{Corr}(Y_x,Y_{-x})$ = $\frac{v}{\sqrt{v}\sqrt{v}}$ = $1$.

    By 1a, observing a label at $x$ is then the same as observing it at $-x$ as well. So $m(x)$ = $m(-x)$, an even function.
  right: |-
    \frac{v}{\sqrt{v}\sqrt{v}}
  wrong: |-
    \frac{v}{v \cdot v}

- part: hw5 1c
  style: one long chain
  answer: |
    With $k(-x,-x)=k(x,x)$ (assumption, $z=-x$) and $k(-x,x)=k(x,-x)$: $\mathrm{Corr}(Y_x,Y_{-x}) = \frac{k(x,-x)+k(-x,-x)}{\sqrt{(k(x,x)+k(-x,x))(k(-x,-x)+k(x,-x))}} = \frac{k(x,x)+k(x,-x)}{\sqrt{(k(x,x)+k(x,-x))^2}} = 1$ (the top is a variance, so positive) $\Rightarrow Y_{-x}=Y_x$ (same mean and variance) $\Rightarrow m$ is even.
  right: |-
    \sqrt{(k(x,x)+k(x,-x))^2}
  wrong: |-
    \sqrt{k(x,x)^2+k(x,-x)^2}

- part: hw5 1c
  style: bullets with inline code, Gram matrix
  answer: |
    Let `G` be the 2x2 covariance matrix of the labels at `[x, -x]`.

    * `G[0,0] = ks(x,x) = k(x,x) + k(-x,x)`
    * `G[1,0] = ks(-x,x) = k(-x,x) + k(x,x)`, same as `G[0,0]`
    * `G[0,1] = ks(x,-x) = k(x,-x) + k(-x,-x)`
    * `G[1,1] = ks(-x,-x) = k(-x,-x) + k(x,-x)`, same as `G[0,1]`
    * `ks` is a kernel, so `G` is symmetric, `G[0,1] == G[1,0]`, and all four entries are equal
    * `corr = G[0,1] / sqrt(G[0,0]*G[1,1]) = G[0,0] / G[0,0] = 1` (assuming nonzero variance)

    For the mean, with `alpha = solve(K, y)`:

    * `m(x) = sum(alpha[i] * (k(x,X[i]) + k(-x,X[i])))`
    * `m(-x) = sum(alpha[i] * (k(-x,X[i]) + k(x,X[i]))) = m(x)`

    so the plot is mirrored in the vertical axis.
  right: |-
    sqrt(G[0,0]*G[1,1])
  wrong: |-
    sqrt(G[0,0]+G[1,1])

- part: hw5 2a
  style: code-like plain text, derivative
  answer: |
    The left sum only has TL and the right only has TR, so do each on its own. With w, y the arrays for one side:

        loss(T)   = sum(w*(y-T)**2)
        loss'(T)  = -2*sum(w*(y-T)) = 2*T*sum(w) - 2*sum(w*y)
        loss''(T) = 2*sum(w) > 0      # weights are positive

    Strictly convex, so the zero of the derivative is the unique global min, T = sum(w*y)/sum(w).

        TL = sum(w[L]*y[L])/sum(w[L])
        TR = sum(w[R]*y[R])/sum(w[R])
  right: |-
    2*T*sum(w) - 2*sum(w*y)
  wrong: |-
    2*T*sum(w) - sum(w*y)

- part: hw5 2a
  style: claim and proof, add and subtract, remarks inside displays
  answer: |
    **Claim.** $T_L = \frac{\sum_{i\in L} w_iy_i}{\sum_{i\in L} w_i}$ and $T_R = \frac{\sum_{i\in R} w_iy_i}{\sum_{i\in R} w_i}$.

    *Proof.* The sides share no variable, so fix one and let $\bar y$ be its weighted mean. For any $T$,
    $$\begin{aligned}
    \sum w_i(y_i-T)^2 &= \sum w_i\big((y_i-\bar y)+(\bar y-T)\big)^2 \qquad \text{the usual trick}\\
    &= \sum w_i(y_i-\bar y)^2 + 2(\bar y-T)\underbrace{\sum w_i(y_i-\bar y)}_{=0,\text{ see below}} + (\bar y-T)^2\sum w_i\\
    &\ge \sum w_i(y_i-\bar y)^2 \qquad \text{with equality iff } T=\bar y, \text{ since all } w_i>0.
    \end{aligned}$$
    $$\text{Below:}\quad \sum w_i(y_i-\bar y) = \sum w_iy_i - \bar y\sum w_i = 0 \quad\text{by the definition of } \bar y. \qquad\blacksquare$$
  right: |-
    + (\bar y-T)^2\sum w_i
  wrong: |-
    + (\bar y-T)^2

- part: hw5 2a
  style: two sentences, parabola vertex
  answer: |
    Each side separately is a parabola $aT^2+bT+c$ with $a=\sum w_i>0$, $b=-2\sum w_iy_i$, $c=\sum w_iy_i^2$ → opens upward → lowest at its vertex $T=-\frac{b}{2a}=\frac{\sum w_iy_i}{\sum w_i}$. Sum over $L$ for $T_L$ and over $R$ for $T_R$.
  right: |-
    T=-\frac{b}{2a}
  wrong: |-
    T=\frac{b}{2a}

- part: hw5 2a
  style: essay, half words, perturbation
  answer: |
    My guess is that each side should predict its centre of mass, thinking of $w_i$ as a mass sitting at $y_i$. So $T_L$ is the sum of $w_iy_i$ over the left points divided by the sum of $w_i$ over the left points, and $T_R$ is the same thing on the right. Changing one of them leaves the other side's loss alone, so it is enough to check a single side.

    Call the guess $\mu$ and the residuals $r_i = y_i - \mu$. The weighted residuals add up to zero, because $\mu$ times the total weight is exactly $\sum w_iy_i$. Now suppose somebody predicts $\mu+d$ instead. Point $i$ then costs $w_i(r_i-d)^2$ instead of $w_ir_i^2$, which is a change of $w_id^2 - 2dw_ir_i$. When we add these changes over the side the second parts cancel, and what remains is $d^2$ times the total weight. The weights are positive, so this is strictly more than zero for every $d$ other than zero. Any other prediction is worse, and the two weighted means have the least loss.
  right: |-
    w_id^2 - 2dw_ir_i
  wrong: |-
    w_id^2 - dw_ir_i

- part: hw5 2a
  style: gradient and Hessian, list, equals between spans
  answer: |
    Call the total loss $J(T_L,T_R)$.

    - $\partial J/\partial T_L$ = $-2\sum_{i\in L} w_i(y_i-T_L)$
    - $\partial J/\partial T_R$ = $-2\sum_{i\in R} w_i(y_i-T_R)$
    - first one zero $\Rightarrow$ $\sum_{i\in L} w_iy_i$ = $T_L\sum_{i\in L} w_i$ $\Rightarrow$ $T_L$ = $\dfrac{\sum_{i\in L} w_iy_i}{\sum_{i\in L} w_i}$
    - second one zero $\Rightarrow$ $T_R$ = $\dfrac{\sum_{i\in R} w_iy_i}{\sum_{i\in R} w_i}$
    - Hessian = $\begin{bmatrix}2\sum_{i\in L} w_i & 0\\ 0 & 2\sum_{i\in R} w_i\end{bmatrix}$, positive definite everywhere as $w_i>0$

    $\Rightarrow$ $J$ strictly convex $\Rightarrow$ this stationary point is the global minimum.
  right: |-
    \dfrac{\sum_{i\in R} w_iy_i}{\sum_{i\in R} w_i}
  wrong: |-
    \dfrac{\sum_{i\in R} w_iy_i}{\sum_{i\in L} w_i}

- part: hw5 2a
  style: unicode, sign table
  answer: |
    One side at a time (the two sums are independent). f(T) = Σ wᵢ(yᵢ − T)², and let m = Σ wᵢyᵢ / Σ wᵢ.

    f′(T) = Σ 2wᵢ(T − yᵢ) = 2(T − m)·Σ wᵢ

    Since Σ wᵢ > 0 the sign is just the sign of T − m:

    | | T < m | T = m | T > m |
    |---|---|---|---|
    | f′ | negative | 0 | positive |
    | f | falling | lowest | rising |

    f falls all the way to m and rises ever after, so nothing beats m. ∴ T_L = weighted average of the labels in L, and T_R = weighted average of the labels in R.
  right: |-
    Σ 2wᵢ(T − yᵢ)
  wrong: |-
    Σ 2wᵢ(yᵢ − T)

- part: hw5 2c
  style: one-liner, equals between spans
  answer: |
    $\sum w_i(y_i-T)^2$ = $Q - 2TP + T^2W$, and 2a says $T$ = $P/W$, so loss = $Q - 2P^2/W + P^2/W$ = $Q - P^2/W$.
  right: |-
    Q - 2TP + T^2W
  wrong: |-
    Q - 2TP + T^2

- part: hw5 2c
  style: code block with y[i] and comments
  answer: |
    ```python
    T = P/W    # best value from 2a; W > 0 because the side isn't empty

    loss = sum(w[i] * (y[i] - T)**2 for i in side)
         = sum(w[i]*y[i]**2 - 2*T*w[i]*y[i] + T**2*w[i] for i in side)
         = Q - 2*T*P + T**2*W          # T doesn't depend on i
         = Q - 2*(P/W)*P + (P/W)**2*W
         = Q - P**2/W
    ```
    and a whole cut costs `QL - PL**2/WL + QR - PR**2/WR`.
  right: |-
    w[i]*y[i]**2 - 2*T
  wrong: |-
    (w[i]*y[i])**2 - 2*T

- part: hw5 2c
  style: words only, no symbols beyond letters
  answer: |
    Multiplying out the square gives three sums. The weighted squared labels add up to Q. The cross terms add up to minus two times T times P. The last is T squared times the total weight W. From 2a the best T is P over W, which is fine because a nonempty side has positive weight. With that value the cross terms come to minus twice P squared over W, and the last sum comes to P squared over W, which cancels half of them. So the loss of a side is Q minus P squared over W, that is, loss = Q - P^2/W.
  right: |-
    loss = Q - P^2/W
  wrong: |-
    loss = Q - (P/W)^2

- part: hw5 2c
  style: probabilistic view, table, arrows
  answer: |
    Normalise the weights, $q_i = w_i/W$ → a probability distribution over the side's labels.

    | moment | as a sum | in summaries |
    |:--|:--|:--|
    | $\mathrm{E}_q[y]$ | $\sum q_iy_i$ | $P/W$ |
    | $\mathrm{E}_q[y^2]$ | $\sum q_iy_i^2$ | $Q/W$ |

    The best $T$ is the mean (2a) → the loss is $W$ times the variance →

    $$\text{loss} = W\left(\mathrm{E}_q[y^2] - \mathrm{E}_q[y]^2\right) = W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right) = \boxed{Q - \frac{P^2}{W}}$$
  right: |-
    \frac{Q}{W} - \frac{P^2}{W^2}
  wrong: |-
    \frac{Q}{W} - \frac{P^2}{W}

- part: hw5 2c
  style: completing the square, remarks in displays, numeric check
  answer: |
    I do the left side; the right is identical.
    $$\sum_{i\in L} w_i(y_i-T_L)^2 = W_LT_L^2 - 2P_LT_L + Q_L \qquad \leftarrow \text{true for any } T_L$$
    $$= W_L\left(T_L - \frac{P_L}{W_L}\right)^2 + Q_L - \frac{P_L^2}{W_L} \qquad \text{(OK to divide, } W_L>0\text{)}$$
    $$\text{The square vanishes at the best } T_L, \text{ leaving}\quad \mathrm{loss}_L = Q_L - \frac{P_L^2}{W_L}.$$
    Sanity check: labels 1 and 3 with unit weights have $W=2$, $P=4$, $Q=10$, and $10 - 16/2 = 2$, which matches $(1-2)^2+(3-2)^2$. ✓
  right: |-
    \left(T_L - \frac{P_L}{W_L}\right)^2
  wrong: |-
    \left(T_L + \frac{P_L}{W_L}\right)^2

- part: hw5 2c
  style: numbered steps, orthogonal residual, half words
  answer: |
    1. Split off one factor of the square: loss $= \sum w_i(y_i-T)y_i - T\sum w_i(y_i-T)$.
    2. At the best $T = P/W$ the second sum is $P - TW = 0$ (this was the first-order condition in 2a).
    3. So only the first survives, and it is (sum of $w_iy_i^2$) − $T$ × (sum of $w_iy_i$) $= Q - TP$.
    4. Substituting for $T$, loss $= Q - \frac{P^2}{W} = \frac{QW - P^2}{W}$.
  right: |-
    \frac{QW - P^2}{W}
  wrong: |-
    \frac{Q - P^2}{W}

- part: hw1 1d
  style: code-like, by rows
  answer: |
    Scheme:
    ```
    c  = where(y == 1, 1, 0.1)
    W  = sum(p*c)
    p2 = p*c / W                      # this is D'
    idx = choice(len(p), size=n, p=p2)   # n large
    h  = learn(X[idx], y[idx])
    ```
    Proof: for any classifier h, let `miss[i] = (h(X[i]) != y[i])`. Then
    ```
    err2(h) = sum(p2*miss) = sum(p*c*miss)/W = rho(h)/W
    ```
    W is positive and has no h in it, so `argmin err2 == argmin rho`. The box minimises the error on the sample, and the row frequencies of the sample converge to `p2`. The table is finite, so there are finitely many possible `miss` vectors, and for large n the box picks one with the least `err2` with probability going to 1. That one has the least rho.
  right: |-
    sum(p*c*miss)/W
  wrong: |-
    sum(p*miss)/W

- part: hw1 1d
  style: contradiction, essay
  answer: |
    The black box treats all mistakes alike, so I put the costs into how often it sees each example. I draw examples from $D$, keep every positive, keep each negative with probability one tenth, and go on until I have a large sample. Then I call `learn` on it and return whatever it gives me, say $h^*$.

    An example is drawn and kept with probability $c(y)D(x,y)$, so the kept ones follow $D'(x,y) = c(y)D(x,y)/W$, where $W$ is the overall chance of being kept. Adding this up over the examples that a classifier gets wrong shows that its plain error under $D'$ is its loss $\rho$ divided by $W$. I take the sample to be large enough to stand in for $D'$, so that $h^*$ has the least plain error under $D'$ (with a small sample this is only approximate).

    Suppose some rival $g$ had $\rho(g) < \rho(h^*)$. Dividing by the positive number $W$ would give $\mathrm{err}_{D'}(g) < \mathrm{err}_{D'}(h^*)$, and then the box would not have returned $h^*$. So there is no such rival.
  right: |-
    c(y)D(x,y)/W
  wrong: |-
    c(y)D(x,y)\,W

- part: hw1 1d
  style: very short, arrows
  answer: |
    Big sample from $p'_i = c(y_i)p_i/W$ → `learn` → $\hat h$ minimises $\mathrm{err}_{D'}$ (up to sampling error, which vanishes as $n\to\infty$) → for all $h$, $\rho(\hat h) = W\,\mathrm{err}_{D'}(\hat h) \le W\,\mathrm{err}_{D'}(h) = \rho(h)$, using 1b and $W>0$ → $\hat h$ has the least $\rho$.
  right: |-
    \le W
  wrong: |-
    \ge W

- part: hw1 1d
  style: aligned display with remarks, finite-sample bound
  answer: |
    **Scheme.** Put $W=\sum_{x,y}c(y)D(x,y)$ and $D'(x,y)=c(y)D(x,y)/W$. Draw $n$ i.i.d. examples from $D'$ and output $\hat h$ = `learn` of them.

    **Proof.** For every $h$,
    $$\begin{aligned}
    \rho(h) &= \sum_{x,y} D(x,y)\,c(y)\,1(h(x)\ne y) && \text{definition}\\
    &= W\sum_{x,y} D'(x,y)\,1(h(x)\ne y) && \text{because } cD = WD'\\
    &= W\,\mathrm{err}_{D'}(h) && \text{and $W>0$ doesn't involve $h$.}
    \end{aligned}$$
    So the two have the same minimisers. The box only sees a sample $S$, so let $\epsilon$ be the largest gap between $\mathrm{err}_S$ and $\mathrm{err}_{D'}$ over all classifiers, and let $h^\star$ be the best for $\rho$:
    $$\mathrm{err}_{D'}(\hat h) \le \mathrm{err}_S(\hat h)+\epsilon \overset{\text{box}}{\le} \mathrm{err}_S(h^\star)+\epsilon \le \mathrm{err}_{D'}(h^\star)+2\epsilon$$
    $$\text{times } W: \qquad \rho(\hat h) \le \rho(h^\star) + 2W\epsilon.$$
    On a finite table $\epsilon\to0$ by the law of large numbers, so $\hat h$ minimises $\rho$ in the limit.
  right: |-
    W\sum_{x,y} D'(x,y)\,1(h(x)\ne y)
  wrong: |-
    W\sum_{x,y} D'(x,y)\,1(h(x) = y)

- part: hw1 1d
  style: plain text, false negatives and false positives
  answer: |
    What I do: leave the probability of each positive row alone, multiply each negative row's by 0.1, and renormalize by W = P(y=1) + 0.1 P(y=0). That's D'. Sample a lot of rows from it and hand them to learn.

    Why it works: for a classifier h let FN be the total D-probability of the positive rows it gets wrong, and FP the same for the negative rows. Then

    rho = FN + 0.1 FP

    Under D' those same two groups of rows have probability FN/W and 0.1 FP/W, so

    plain error on D' = (FN + 0.1 FP)/W = rho/W

    Every classifier's score is divided by the same positive number, which doesn't change who comes first. learn returns the one that comes first on plain error (the sample error is the D' error once the sample is huge), so it comes first on rho too.
  right: |-
    (FN + 0.1 FP)/W
  wrong: |-
    (0.1 FN + FP)/W

- part: hw1 1d
  style: table and bullets, equals between spans
  answer: |
    | row $i$ | cost if wrong | old prob. | new prob. $p'_i$ |
    |---|---|---|---|
    | $y_i=1$ | 1 | $p_i$ | $p_i/W$ |
    | $y_i=0$ | 0.1 | $p_i$ | $0.1\,p_i/W$ |

    with $W$ = $\sum_i c(y_i)p_i$ so that the last column sums to 1.

    Algorithm: resample many rows using the last column, as in 1c, and run the box on them.

    - Let $M(h)$ be the set of rows that $h$ misclassifies.
    - $\mathrm{err}_{D'}(h)$ = $\sum_{i\in M(h)} p'_i$ = $\frac1W\sum_{i\in M(h)} c(y_i)p_i$ = $\rho(h)/W$
    - As the sample grows its error rate tends to $\mathrm{err}_{D'}$, so in the limit the box gives $\arg\min_h \mathrm{err}_{D'}(h)$.
    - $\arg\min_h \mathrm{err}_{D'}(h)$ = $\arg\min_h \rho(h)/W$ = $\arg\min_h\rho(h)$, as $W$ is a positive constant. Done.
  right: |-
    \frac1W\sum_{i\in M(h)} c(y_i)p_i
  wrong: |-
    \frac1W\sum_{i} c(y_i)p_i

- part: hw1 3
  style: one-liner
  answer: |
    $\mathrm{E}[(Y-g)^2\mid x] = \mathrm{Var}(Y-g\mid x) + (\mathrm{E}[Y-g\mid x])^2 = \mathrm{Var}(Y\mid x) + (\mathrm{E}[Y\mid x]-g)^2$ ⇒ the first term ignores $g$, the second is $\ge0$ and zero only at $g=\mathrm{E}[Y\mid x]$ ⇒ that's the best guess.
  right: |-
    \mathrm{Var}(Y\mid x) + (
  wrong: |-
    \mathrm{Var}(Y\mid x) - (

- part: hw1 3
  style: plain text, calculus, code-like sums
  answer: |
    Fix x and write p[y] for p(y|x), so sum(p[y]) = 1 (all sums are over y).

    L(g) = sum(p[y] * (y - g)^2)

    dL/dg = sum(-2 * p[y] * (y - g)) = 2g - 2*sum(p[y] * y)

    set to 0 --> g = sum(p[y] * y) = E[Y|x]

    second derivative = 2 > 0 everywhere --> L is strictly convex --> this is the global minimum and every other g is worse. So guess the average label among examples with that x.
  right: |-
    sum(-2 * p[y] * (y - g))
  wrong: |-
    sum(2 * p[y] * (y - g))

- part: hw1 3
  style: whole functions, tower rule, remarks in displays
  answer: |
    Let $\mu(x) = \mathrm{E}[Y\mid x] = \sum_y y\,p(y\mid x)$. I claim that no function $g$ beats $\mu$. Writing $Y-g(X)$ as $(Y-\mu(X)) + (\mu(X)-g(X))$,
    $$\mathrm{E}[(Y-g(X))^2] = \underbrace{\mathrm{E}[(Y-\mu(X))^2]}_{\text{loss of }\mu} + \underbrace{\mathrm{E}[(\mu(X)-g(X))^2]}_{\text{never negative}} + 2C, \quad\text{where } C \text{ is the cross term:}$$
    $$\begin{aligned}
    C &= \sum_x\sum_y p(x,y)\,(y-\mu(x))(\mu(x)-g(x))\\
    &= \sum_x p(x)\,(\mu(x)-g(x))\sum_y p(y\mid x)\,(y-\mu(x)) \quad \text{pulling out what has no } y\\
    &= \sum_x p(x)\,(\mu(x)-g(x))\,(\mu(x)-\mu(x)) = 0 \quad \text{(!)}
    \end{aligned}$$
    Hence the loss of $g$ is at least the loss of $\mu$, with a tie only if $g(x)=\mu(x)$ wherever $p(x)>0$.
  right: |-
    \sum_y p(y\mid x)\,(y-\mu(x))
  wrong: |-
    \sum_y p(x,y)\,(y-\mu(x))

- part: hw1 3
  style: essay, half words, difference of squares
  answer: |
    The best guess is the conditional mean of the label, which I'll call $m$. To see that nothing does better, let a friend guess some other number $g$, and compare our losses outcome by outcome. If the label turns out to be $Y$, my friend pays $(Y-g)^2$ and I pay $(Y-m)^2$, and by the difference of two squares my friend's extra cost is $(m-g)(2Y-g-m)$.

    That is linear in $Y$, so to average it given $x$ I just replace $Y$ by its mean $m$. The second bracket becomes $m-g$, and the expected extra cost equals $m-g$ squared. A square can't be negative, and this one is only zero if my friend guessed $m$ as well. This works for each $x$ separately, so guessing $\mathrm{E}[Y\mid x]$ is also best when averaged over $x$.
  right: |-
    (m-g)(2Y-g-m)
  wrong: |-
    (m-g)(2Y-g+m)

- part: hw1 3
  style: two-column proof in a table
  answer: |
    Answer: $g(x) = \mathrm{E}[Y \mid x]$. Shorthand: $a$ = $\mathrm{E}[Y\mid x]$, $b$ = $\mathrm{E}[Y^2\mid x]$.

    | statement | reason |
    |---|---|
    | loss = $\mathrm{E}[Y^2 - 2gY + g^2 \mid x]$ | expand |
    | = $b - 2ga + g^2$ | linearity, $g$ is a constant once $x$ is known |
    | = $(g-a)^2 + b - a^2$ | complete the square |
    | ≥ $b - a^2$ | squares are non-negative |
    | equality iff $g$ = $a$ | only then is the square 0 |

    So $a$ reaches the lower bound and no other guess does.
  right: |-
    (g-a)^2 + b - a^2
  wrong: |-
    (g-a)^2 + b + a^2

- part: hw1 3
  style: bullets, joint probabilities, reuses a parabola
  answer: |
    * total loss $= \sum_x \sum_y p(x,y)(y-g(x))^2$
    * each $g(x)$ appears in just one inner sum $\to$ choose them one at a time (only $x$ with $p(x)>0$ matter)
    * inner sum $= g^2\sum_y p(x,y) - 2g\sum_y y\,p(x,y) + \sum_y y^2p(x,y)$
    * quadratic in $g$ with leading coefficient $\sum_y p(x,y) = p(x) > 0$ $\to$ it has one global minimum, at the vertex
    * vertex: $g = \dfrac{\sum_y y\,p(x,y)}{p(x)} = \sum_y y\,p(y\mid x)$

    $\to$ best guess = **mean of $Y$ given $x$**, and any other value is higher up the parabola.
  right: |-
    \sum_y y^2p(x,y)
  wrong: |-
    \sum_y y\,p(x,y)
