- part: hw5 1a
  style: textbook conditioning formula with a matrix
  answer: |
    Since both labels have standard deviation $\sqrt{s}$, $\mathrm{Cov}(Y_x, Y_z) = \rho \sqrt{s}\sqrt{s} = \rho s$. So the joint is

    $$\begin{bmatrix} Y_x \\ Y_z \end{bmatrix} \sim N\left( \begin{bmatrix} 0 \\ 0 \end{bmatrix}, \begin{bmatrix} s & \rho s \\ \rho s & s \end{bmatrix} \right).$$

    Conditioning a Gaussian gives another Gaussian, and by the formula from lecture

    $$\mathrm{E}[Y_x \mid Y_z = y] = \frac{\mathrm{Cov}(Y_x, Y_z)}{\mathrm{Var}(Y_z)} y = \frac{\rho s}{s} y = \rho y$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = \mathrm{Var}(Y_x) - \frac{\mathrm{Cov}(Y_x, Y_z)^2}{\mathrm{Var}(Y_z)} = s - \frac{\rho^2 s^2}{s} = s(1 - \rho^2).$$

    Therefore $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    - If $\rho = 1$, the mean is $y$ and the variance is 0: we know $Y_x$ exactly.
    - If $\rho \to 0$, we get back the prior $N(0, s)$: the observation tells us nothing about $Y_x$.
  right: |-
    \frac{\rho^2 s^2}{s}
  wrong: |-
    \frac{\rho s^2}{s}

- part: hw5 1a
  style: long, ratio of densities, completes the square
  answer: |
    I couldn't remember the block formula so I did it from the pdf. Call the value of $Y_x$ $u$, and assume for now that $|\rho| < 1$. The covariance matrix has $s$ on the diagonal and $\rho s$ off it, so its determinant is $s^2(1-\rho^2)$ and

    $$f(u, y) = \frac{1}{2\pi s\sqrt{1-\rho^2}} \exp\left(-\frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)}\right), \qquad f(y) = \frac{1}{\sqrt{2\pi s}} \exp\left(-\frac{y^2}{2s}\right).$$

    Completing the square in $u$:

    $$u^2 - 2\rho u y + y^2 = (u - \rho y)^2 + (1 - \rho^2) y^2$$

    Now divide:

    \begin{align*}
    f(u \mid y) &= \frac{f(u,y)}{f(y)} \\
    &= \frac{\sqrt{2\pi s}}{2\pi s\sqrt{1-\rho^2}} \exp\left(-\frac{(u-\rho y)^2}{2s(1-\rho^2)} - \frac{y^2}{2s} + \frac{y^2}{2s}\right) \\
    &= \frac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left(-\frac{(u-\rho y)^2}{2s(1-\rho^2)}\right)
    \end{align*}

    which I recognise as the pdf of $N(\rho y,\ s(1-\rho^2))$.

    At $\rho = 1$ there is no density, but in the limit the bell curve collapses to a spike at $y$, so we predict $y$ with complete certainty. As $\rho \to 0$ it becomes $N(0,s)$, which is what we believed before seeing anything, so we predict 0 and $y$ is useless.
  right: |-
    (u - \rho y)^2 + (1 - \rho^2) y^2
  wrong: |-
    (u - \rho y)^2 + (1 + \rho^2) y^2

- part: hw5 1a
  style: independent residual trick
  answer: |
    Let $R = Y_x - \rho Y_z$. It is a linear combination, so $(R, Y_z)$ is jointly Gaussian with mean zero. Using $\mathrm{Cov}(Y_x,Y_z)=\rho s$,
    $$\mathrm{Cov}(R, Y_z) = \mathrm{Cov}(Y_x, Y_z) - \rho\,\mathrm{Var}(Y_z) = \rho s - \rho s = 0,$$
    and uncorrelated + jointly Gaussian means independent. Also
    $$\mathrm{Var}(R) = \mathrm{Var}(Y_x) - 2\rho\,\mathrm{Cov}(Y_x,Y_z) + \rho^2\,\mathrm{Var}(Y_z) = s - 2\rho^2 s + \rho^2 s = (1-\rho^2)s.$$
    Now $Y_x = \rho Y_z + R$. Observing $Y_z = y$ fixes the first term and doesn't affect the second, so
    $$Y_x \mid Y_z = y \;\sim\; N\big(\rho y,\ (1-\rho^2)s\big).$$
    When $\rho=1$ the residual vanishes and the prediction $y$ is exact. When $\rho \to 0$ the label is all residual: predict 0, with the full prior variance $s$.
  right: |-
    s - 2\rho^2 s + \rho^2 s
  wrong: |-
    s - 2\rho s + \rho^2 s

- part: hw5 1a
  style: terse, GP regression notation
  answer: |
    GP posterior with one training point: $K = s$, $k_* = k(x,z) = \rho s$, $k_{**} = s$.

    $\mu_* = k_*^T K^{-1} y = \rho s \cdot \frac1s \cdot y = \rho y$

    $\sigma_*^2 = k_{**} - k_*^T K^{-1} k_* = s - \rho^2 s$

    so its $\mathcal{N}(\rho y, s - \rho^2 s)$. rho = 1: copy the observed label, no uncertainty. rho -> 0: mean 0 and variance s, same as the prior, nothing learned.
  right: |-
    \rho s \cdot \frac1s \cdot y
  wrong: |-
    \rho s \cdot s \cdot y

- part: hw5 1a
  style: precision matrix, numbered steps, closing table
  answer: |
    **Step 1: joint.** $\rho = \operatorname{Cov}(Y_x,Y_z)/s$, so $\Sigma = s\begin{pmatrix}1 & \rho\\ \rho & 1\end{pmatrix}$.

    **Step 2: invert** (for $\rho^2 \neq 1$; the endpoints follow as limits).

    $$\Lambda = \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{pmatrix}1 & -\rho\\ -\rho & 1\end{pmatrix}$$

    **Step 3: condition.** By Bishop section 2.3.1 the conditional is Gaussian with

    $$\sigma^2_{1|2} = \Lambda_{11}^{-1} = s(1-\rho^2)$$

    $$\mu_{1|2} = -\Lambda_{11}^{-1}\Lambda_{12}\,y = -s(1-\rho^2)\cdot\frac{-\rho}{s(1-\rho^2)}\,y = \rho y$$

    $$\boxed{Y_x \mid (Y_z = y) \sim N\left(\rho y,\; s(1-\rho^2)\right)}$$

    **Step 4: interpret.**

    | case | mean | variance | meaning |
    |---|---|---|---|
    | $\rho = 1$ | $y$ | $0$ | one label determines the other |
    | $\rho \to 0$ | $0$ | $s$ | independent, so we fall back on the prior |
  right: |-
    \begin{pmatrix}1 & -\rho\\ -\rho & 1\end{pmatrix}
  wrong: |-
    \begin{pmatrix}1 & \rho\\ \rho & 1\end{pmatrix}

- part: hw5 1a
  style: builds the pair from standard normals, chatty
  answer: |
    Think about how you'd sample these two labels. Take independent standard normals $A$ and $B$ and set $Y_z = \sqrt{s}\,A$ and $Y_x = \sqrt{s}\,(\rho A + \sqrt{1-\rho^2}\,B)$. This really is the right joint distribution, because it's Gaussian with mean zero, $Y_z$ clearly has variance $s$, $\text{Var}(Y_x) = s(\rho^2 + 1 - \rho^2) = s$, and $\text{Cov}(Y_x, Y_z) = s\rho\,\text{E}[A^2] = s\rho$.

    Being told that $Y_z = y$ is the same as being told $A = y/\sqrt{s}$, and it says nothing about $B$. Plugging in,

    $$Y_x = \sqrt{s}\left(\rho \frac{y}{\sqrt{s}} + \sqrt{1-\rho^2}\,B\right) = \rho y + \sqrt{s(1-\rho^2)}\,B,$$

    so the conditional distribution is $N(\rho y, s(1-\rho^2))$. Basically we shrink the observed label toward zero by a factor $\rho$. With perfect correlation there's no shrinking and no noise, so we predict $y$ and are certain. As the correlation goes to zero (e.g. far away points under an RBF kernel) we predict 0 with variance $s$, as if we had no data.
  right: |-
    \rho y + \sqrt{s(1-\rho^2)}\,B
  wrong: |-
    \rho y + s\sqrt{1-\rho^2}\,B

- part: hw5 1c
  style: direct, three quantities then the ratio
  answer: |
    We compute the covariance and the two variances.

    $$\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$$
    $$\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x)$$
    $$\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x)$$

    By symmetry $k(x,-x) = k(-x,x)$, and the assumption with $z = -x$ gives $k(-x,-x) = k(x,x)$. So all three are the same number $v$ (which I take to be positive, or the correlation is undefined), and

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{v}{\sqrt{v}\sqrt{v}} = 1.$$

    By 1a, with equal variances and $\rho = 1$ the two labels are always equal, so whatever data we condition on, $m(x) = m(-x)$. The predictive mean is an even function.
  right: |-
    k_s(x,-x) = k(x,-x) + k(-x,-x)
  wrong: |-
    k_s(x,-x) = k(x,-x) + k(-x,x)

- part: hw5 1c
  style: lemma first, formal, mean as a kernel sum
  answer: |
    **Lemma.** $k_s$ is even in each argument.

    *Proof.* For the first argument, $k_s(-x,z) = k(-x,z) + k(x,z) = k_s(x,z)$. Since $k_s$ is a kernel it is symmetric, so for the second, $k_s(x,-z) = k_s(-z,x) = k_s(z,x) = k_s(x,z)$. $\square$

    **Claim.** The correlation is 1.

    *Proof.* Applying the lemma on top and bottom,
    \[
    \operatorname{Corr}(Y_x,Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1,
    \]
    since $k_s(x,x)$ is a variance and so is not negative. $\square$

    **Consequence.** The predictive mean is $m(x) = \sum_{i=1}^n \alpha_i k_s(x, x_i)$, where $\alpha = K^{-1}\mathbf{y}$ does not depend on $x$. Hence
    \[
    m(-x) = \sum_{i=1}^n \alpha_i k_s(-x,x_i) = \sum_{i=1}^n \alpha_i k_s(x,x_i) = m(x),
    \]
    so $m$ is symmetric about the origin.
  right: |-
    \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}}
  wrong: |-
    \frac{k_s(x,x)}{\sqrt{k_s(x,x)}}

- part: hw5 1c
  style: variance of the difference is zero
  answer: |
    Idea: show that the two labels are actually the same random variable.

    $$\begin{aligned}
    \mathrm{Var}(Y_x - Y_{-x}) &= k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \\
    &= [k(x,x) + k(-x,x)] + [k(-x,-x) + k(x,-x)] - 2[k(x,-x) + k(-x,-x)] \\
    &= [k(x,x) - k(-x,-x)] + [k(-x,x) - k(x,-x)] \\
    &= 0
    \end{aligned}$$

    The first bracket is zero by the assumption (put $z=-x$) and the second because kernels are symmetric. The difference has mean 0 and variance 0, so $Y_{-x} = Y_x$ with probability 1. Then $\mathrm{Corr}(Y_x, Y_{-x}) = \mathrm{Var}(Y_x)/\mathrm{Var}(Y_x) = 1$.

    Every function that the GP can draw is even, so the posterior average is too: $m(-x) = \mathrm{E}[Y_{-x} \mid \text{data}] = \mathrm{E}[Y_x \mid \text{data}] = m(x)$.
  right: |-
    k_s(-x,-x) - 2k_s(x,-x)
  wrong: |-
    k_s(-x,-x) - k_s(x,-x)

- part: hw5 1c
  style: own abbreviations, bullets, lower case
  answer: |
    let $a = k(x,x)$ and $b = k(x,-x)$. then $k(-x,x) = b$ (hint) and $k(-x,-x) = k(x,x) = a$ (move the minus sign across)

    * cov: $k_s(x,-x) = b + a$
    * var at $x$: $k_s(x,x) = a + b$
    * var at $-x$: $k_s(-x,-x) = a + b$

    corr $= \dfrac{a+b}{\sqrt{(a+b)(a+b)}} = \dfrac{a+b}{a+b} = 1$

    same variance and corr 1, so seeing a label at $x$ is the same as seeing it at $-x$. so the mean is mirrored around the y axis, $m(-x)=m(x)$
  right: |-
    \dfrac{a+b}{\sqrt{(a+b)(a+b)}}
  wrong: |-
    \dfrac{a+b}{(a+b)(a+b)}

- part: hw5 1c
  style: one long annotated chain
  answer: |
    First note two facts about the base kernel:

    1. $k(-x,-x) = k(x,-(-x)) = k(x,x)$, from the assumption.
    2. $k(x,-x) = k(-x,x)$, from symmetry.

    Then

    \begin{align}
    Corr(Y_x, Y_{-x}) &= \frac{Cov(Y_x, Y_{-x})}{\sqrt{Var(Y_x)} \sqrt{Var(Y_{-x})}} && \text{definition} \\
    &= \frac{k_s(x,-x)}{\sqrt{k_s(x,x)} \sqrt{k_s(-x,-x)}} && \text{GP} \\
    &= \frac{k(x,-x) + k(-x,-x)}{\sqrt{k(x,x) + k(-x,x)} \sqrt{k(-x,-x) + k(x,-x)}} && \text{expand} \\
    &= \frac{k(-x,x) + k(x,x)}{\sqrt{k(x,x) + k(-x,x)} \sqrt{k(x,x) + k(-x,x)}} && \text{facts 1, 2} \\
    &= 1
    \end{align}

    The labels at $x$ and $-x$ are perfectly correlated and have equal variance, so from part (a) they take the same value. The model must then predict the same thing at both, i.e. the graph of $m$ on the left of 0 is the reflection of the graph on the right, even if all of the training data is on one side.
  right: |-
    \sqrt{k(-x,-x) + k(x,-x)}
  wrong: |-
    \sqrt{k(-x,-x) - k(x,-x)}

- part: hw5 1c
  style: constructs the process from the base GP
  answer: |
    Let $f$ be a zero-mean GP with the base kernel $k$, and define $G(x) = (f(x) + f(-x))/\sqrt{2}$. This is again a zero-mean GP. The assumption gives $k(x,-z) = k(-x,z)$ and also $k(-x,-z) = k(x,z)$, so its covariance is

    $$\mathbb{E}[G(x)G(z)] = \tfrac12\big(k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z)\big) = \tfrac12\big(2k(x,z) + 2k(-x,z)\big) = k_s(x,z).$$

    A zero-mean GP is determined by its covariance, so the labels under $k_s$ are distributed exactly like $G$. But $G(-x) = G(x)$ by construction, so

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \mathrm{Corr}(G(x), G(x)) = 1$$

    wherever the variance is nonzero. All sample paths are even, and conditioning on data only reweights the paths, so the predictive mean is even as well: $m(x) = m(-x)$.
  right: |-
    \tfrac12\big(2k(x,z) + 2k(-x,z)\big)
  wrong: |-
    \tfrac12\big(k(x,z) + k(-x,z)\big)

- part: hw5 2a
  style: first and second derivative
  answer: |
    The first sum only involves $T_L$ and the second only $T_R$, so we can minimise them separately. For one side let $f(T) = \sum w_i (y_i - T)^2$. Then

    $$f'(T) = -2\sum w_i (y_i - T) = -2\sum w_i y_i + 2T\sum w_i.$$

    Setting this to zero gives $T = \frac{\sum w_i y_i}{\sum w_i}$. Since $f''(T) = 2\sum w_i > 0$ everywhere (the weights are positive), $f$ is strictly convex and this is the unique global minimum. So

    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i},$$

    the weighted mean of the labels on each side.
  right: |-
    -2\sum w_i y_i + 2T\sum w_i
  wrong: |-
    -2\sum w_i y_i - 2T\sum w_i

- part: hw5 2a
  style: add and subtract the mean, no calculus
  answer: |
    **Claim:** the best value for each side is its weighted average, $\bar y = \sum_i w_i y_i / \sum_i w_i$.

    **Proof:** The sides share no parameters, so look at just one. The weighted deviations from $\bar y$ cancel:
    $$\sum_i w_i (y_i - \bar y) = \sum_i w_i y_i - \bar y \sum_i w_i = 0.$$
    So for any $T$,
    $$\begin{aligned}
    \sum_i w_i (y_i - T)^2 &= \sum_i w_i \big((y_i - \bar y) + (\bar y - T)\big)^2 \\
    &= \sum_i w_i (y_i - \bar y)^2 + 2(\bar y - T)\sum_i w_i (y_i - \bar y) + (\bar y - T)^2 \sum_i w_i \\
    &= \sum_i w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum_i w_i \\
    &\ge \sum_i w_i (y_i - \bar y)^2,
    \end{aligned}$$
    with equality only when $T = \bar y$, as the weights are positive. Thus $T_L$ is the weighted average over $L$ and $T_R$ is the weighted average over $R$. ∎
  right: |-
    &= \sum_i w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum_i w_i
  wrong: |-
    &= \sum_i w_i (y_i - \bar y)^2 + (\bar y - T)^2

- part: hw5 2a
  style: short, vertex of a parabola
  answer: |
    Each side is its own problem. Multiplying out, a side's loss is $aT^2 + bT + c$ with $a = \sum w_i$, $b = -2\sum w_i y_i$, $c = \sum w_i y_i^2$. Weights are positive so $a > 0$ and this is a parabola opening upward. Its lowest point is the vertex, $T = -\frac{b}{2a} = \frac{2\sum w_i y_i}{2\sum w_i} = \frac{\sum w_i y_i}{\sum w_i}$. Take the sums over $L$ to get $T_L$ and over $R$ to get $T_R$.
  right: |-
    -\frac{b}{2a}
  wrong: |-
    -\frac{b}{a}

- part: hw5 2a
  style: both sides at once, gradient and Hessian
  answer: |
    Call the total loss $\mathcal{L}(T_L, T_R)$. Taking partials,

    $$\frac{\partial \mathcal{L}}{\partial T_L} = \sum_{i \in L} 2 w_i (T_L - y_i), \qquad \frac{\partial \mathcal{L}}{\partial T_R} = \sum_{i \in R} 2 w_i (T_R - y_i).$$

    At a critical point both are zero:

    $$T_L^* \sum_{i \in L} w_i = \sum_{i \in L} w_i y_i \implies T_L^* = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}$$

    $$T_R^* \sum_{i \in R} w_i = \sum_{i \in R} w_i y_i \implies T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}$$

    To check that it's a minimum and not a max or a saddle, the Hessian is

    $$H = \begin{bmatrix} 2\sum_{i \in L} w_i & 0 \\ 0 & 2\sum_{i \in R} w_i \end{bmatrix}.$$

    It is constant and diagonal with positive entries, hence positive definite. So the loss is convex and the critical point is the global minimiser. (If a side has no points then its value doesn't matter.)
  right: |-
    T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}
  wrong: |-
    T_R^* = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in L} w_i}

- part: hw5 2a
  style: weighted least squares in matrix form
  answer: |
    This is weighted least squares with only an intercept, once per side. Stack a side's labels into $\mathbf{y}$, let $A = \mathrm{diag}(w_i)$, and let $\mathbf{1}$ be the all-ones vector. Then

    $$J(t) = (\mathbf{y} - t\mathbf{1})^\top A (\mathbf{y} - t\mathbf{1}) = \mathbf{y}^\top A \mathbf{y} - 2t\,\mathbf{1}^\top A \mathbf{y} + t^2\,\mathbf{1}^\top A \mathbf{1}.$$

    $A$ is positive definite, so $\mathbf{1}^\top A \mathbf{1} > 0$ and $J$ is a strictly convex quadratic. Its minimiser is therefore the solution of the normal equation $(\mathbf{1}^\top A \mathbf{1})\,\hat t = \mathbf{1}^\top A \mathbf{y}$:

    $$\hat t = (\mathbf{1}^\top A \mathbf{1})^{-1}\mathbf{1}^\top A \mathbf{y} = \frac{\sum_j w_j y_j}{\sum_j w_j}.$$

    The total loss is the sum of the two sides' separate losses, so $T_L$ and $T_R$ are this $\hat t$ for the left and right points. In numpy it's `np.average(y[left], weights=w[left])`.
  right: |-
    - 2t\,\mathbf{1}^\top A \mathbf{y}
  wrong: |-
    - t\,\mathbf{1}^\top A \mathbf{y}

- part: hw5 2a
  style: guess then perturb, borrows W and P
  answer: |
    If a point with weight 3 is like three copies of the point, the answer should be the weighted mean. So with $W_L = \sum_{i\in L} w_i$ and $P_L = \sum_{i \in L} w_i y_i$ my guess is $T_L = P_L / W_L$, and likewise $T_R = P_R/W_R$.

    To prove it, move $T_L$ by some $\delta \neq 0$. The right sum stays the same, and the left sum changes by

    $\Delta = \sum_{i\in L} w_i \left[(y_i - T_L - \delta)^2 - (y_i - T_L)^2\right]$

    $= \sum_{i\in L} w_i \left[\delta^2 - 2\delta(y_i - T_L)\right]$

    $= \delta^2 W_L - 2\delta (P_L - T_L W_L)$

    $= \delta^2 W_L$

    because $T_L W_L = P_L$. This is strictly positive, so every other value is worse, whatever $T_R$ is. The same argument works for the right side with $R$ in place of $L$.
  right: |-
    \left[\delta^2 - 2\delta(y_i - T_L)\right]
  wrong: |-
    \left[\delta^2 + 2\delta(y_i - T_L)\right]

- part: hw5 2c
  style: expand then substitute, aligned
  answer: |
    From 2a the best value of a side is $T = P/W$. Expanding the square,

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - 2\frac{P^2}{W} + \frac{P^2}{W^2} W \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$

    We can divide by $W$ because no side is empty and the weights are positive.
  right: |-
    \frac{P^2}{W^2} W
  wrong: |-
    \frac{P^2}{W} W

- part: hw5 2c
  style: one line
  answer: |
    Plug in the weighted mean: $\text{loss} = \sum_i w_i (y_i - P/W)^2 = \sum_i (w_i y_i^2 - 2 w_i y_i P/W + w_i P^2/W^2) = Q - 2P^2/W + P^2/W = Q - P^2/W$.
  right: |-
    w_i y_i^2 - 2 w_i y_i P/W
  wrong: |-
    w_i^2 y_i^2 - 2 w_i y_i P/W

- part: hw5 2c
  style: as a weighted variance
  answer: |
    Normalise the weights, $q_i = w_i / W$, so they form a probability distribution on the points of this side. Let $Z$ be the label of a point drawn from it. Then $\mathbb{E}[Z] = P/W$, which is exactly the optimal $T$ from 2a, and $\mathbb{E}[Z^2] = Q/W$. So the loss is just a scaled variance:

    $$\sum_i w_i (y_i - T)^2 = W \sum_i q_i (y_i - \mathbb{E}[Z])^2 = W \operatorname{Var}(Z).$$

    Using $\operatorname{Var}(Z) = \mathbb{E}[Z^2] - \mathbb{E}[Z]^2$,

    $$W \operatorname{Var}(Z) = W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right) = Q - \frac{P^2}{W}.$$

    Sanity check: with a single point this is $w y^2 - (wy)^2/w = 0$, as it should be.
  right: |-
    W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right)
  wrong: |-
    W\left(\frac{Q}{W} - \frac{P^2}{W}\right)

- part: hw5 2c
  style: both sides with subscripts, mentions running sums
  answer: |
    **Left side.** We know $T_L = \frac{P_L}{W_L}$, so

    \begin{align*}
    \mathrm{Loss}_L &= \sum_{i \in L} w_i \left(y_i^2 - 2 y_i T_L + T_L^2\right) \\
    &= \underbrace{\sum_{i \in L} w_i y_i^2}_{Q_L} - 2 T_L \underbrace{\sum_{i \in L} w_i y_i}_{P_L} + T_L^2 \underbrace{\sum_{i \in L} w_i}_{W_L} \\
    &= Q_L - \frac{2P_L^2}{W_L} + \frac{P_L^2}{W_L} \\
    &= Q_L - \frac{P_L^2}{W_L}
    \end{align*}

    **Right side.** Exactly the same steps give $\mathrm{Loss}_R = Q_R - \frac{P_R^2}{W_R}$.

    **Total.**
    $$\mathrm{Loss}_L + \mathrm{Loss}_R = Q_L + Q_R - \left(\frac{P_L^2}{W_L} + \frac{P_R^2}{W_R}\right)$$

    This is useful because when the cut moves past one point each of the six sums changes by one term, so each new cut costs $O(1)$ after sorting.
  right: |-
    \left(\frac{P_L^2}{W_L} + \frac{P_R^2}{W_R}\right)
  wrong: |-
    \left(\frac{P_L^2}{W_L} - \frac{P_R^2}{W_R}\right)

- part: hw5 2c
  style: completes the square
  answer: |
    For any prediction $T$ (not only the best one) the side's loss is
    $$\ell(T) = \sum w_i(y_i - T)^2 = WT^2 - 2PT + Q.$$
    As $W > 0$ we may complete the square:
    $$\ell(T) = W\left(T^2 - \frac{2P}{W}T\right) + Q = W\left(T - \frac{P}{W}\right)^2 - \frac{P^2}{W} + Q.$$
    The squared term is never negative and vanishes at $T = P/W$, which agrees with 2a. What's left over is the loss of the side,
    $$\min_T \ell(T) = \boxed{\frac{QW - P^2}{W}}$$
  right: |-
    W\left(T - \frac{P}{W}\right)^2
  wrong: |-
    W\left(T + \frac{P}{W}\right)^2

- part: hw5 2c
  style: residuals sum to zero, plain prose
  answer: |
    Write $r_i = y_i - T$ for the residuals at the optimal $T = P/W$. The first order condition in 2a says that $\sum w_i r_i = 0$, which saves us from expanding the whole square. Split off only one factor:

    $$\sum w_i r_i^2 = \sum w_i r_i y_i - T\sum w_i r_i = \sum w_i (y_i - T) y_i$$

    and the remaining sum is

    $$\sum w_i y_i^2 - T \sum w_i y_i = Q - TP = Q - \frac{P^2}{W}.$$

    So the loss of a side is Q minus P squared over W.
  right: |-
    Q - TP
  wrong: |-
    Q - TW

- part: hw1 1d
  style: standard, D(x,y) notation
  answer: |
    **Scheme.** Define $D'(x,y) = \frac{c(y) D(x,y)}{W}$, where $W = \sum_{x,y} c(y) D(x,y)$. Draw a large sample from $D'$ as in 1c, call `learn` on it, and return the classifier that comes back.

    **Proof.** For any classifier $h$,

    $$\begin{aligned}
    \mathrm{err}_{D'}(h) &= \sum_{x,y} D'(x,y) \, 1(h(x) \ne y) \\
    &= \frac{1}{W} \sum_{x,y} D(x,y) \, c(y) \, 1(h(x) \ne y) \\
    &= \frac{\rho(h)}{W}.
    \end{aligned}$$

    $W$ is positive and doesn't depend on $h$, so $\arg\min_h \mathrm{err}_{D'}(h) = \arg\min_h \rho(h)$. The black box minimises the plain error on the sample, which tends to $\mathrm{err}_{D'}$ as the sample grows, so with a large enough sample it minimises $\rho$.
  right: |-
    \frac{1}{W} \sum_{x,y} D(x,y) \, c(y) \, 1(h(x) \ne y)
  wrong: |-
    \frac{1}{W} \sum_{x,y} D(x,y) \, 1(h(x) \ne y)

- part: hw1 1d
  style: by rows, contradiction, with code
  answer: |
    Reweight the rows by their cost, resample, and learn:

    ```python
    q = p * np.where(y == 1, 1.0, 0.1)
    idx = rng.choice(len(p), size=n, p=q / q.sum())
    h = learn(X[idx], y[idx])
    ```

    That is, $p'_i = p_i c(y_i) / W$ with $W = \sum_j p_j c(y_j) > 0$. I take $n$ big enough that the sample stands in for $D'$, so the output $h^*$ has the least error under $D'$. For every $h$,

    $$\rho(h) = \sum_i p_i c(y_i) 1(h(x_i) \neq y_i) = \sum_i W p'_i 1(h(x_i) \neq y_i) = W \cdot \mathrm{err}_{D'}(h).$$

    Suppose for contradiction that some $g$ had $\rho(g) < \rho(h^*)$. Dividing by $W$ gives $\mathrm{err}_{D'}(g) < \mathrm{err}_{D'}(h^*)$, but $h^*$ has the least error. Contradiction, so $h^*$ minimises $\rho$.
  right: |-
    \sum_i W p'_i 1(h(x_i) \neq y_i)
  wrong: |-
    \sum_i \frac{p'_i}{W} 1(h(x_i) \neq y_i)

- part: hw1 1d
  style: rejection sampling, split by class with numbers
  answer: |
    1. Draw examples from $D$.
    2. Keep every positive. Keep each negative with probability 0.1.
    3. When lots of examples have been kept, give them to `learn` and output its classifier.

    Why it works: an example is kept with probability $W = P(y=1) + 0.1\,P(y=0)$, and the kept examples follow $D'$. Let $FN = P(h(x)=0, y=1)$ and $FP = P(h(x)=1, y=0)$, both under $D$. A false negative costs 1 and a false positive 0.1, so $\rho(h) = FN + 0.1\,FP$. Meanwhile

    $$\mathrm{err}_{D'}(h) = P(h(x) \ne y \mid \text{kept}) = \frac{P(h(x) \ne y, \text{kept})}{P(\text{kept})} = \frac{1 \cdot FN + 0.1 \cdot FP}{W} = \frac{\rho(h)}{W}.$$

    Dividing by the same positive number doesn't change which classifier is best. So the one with the least plain error on the kept data (in the limit of many samples) has the least $\rho$.
  right: |-
    \frac{1 \cdot FN + 0.1 \cdot FP}{W}
  wrong: |-
    \frac{0.1 \cdot FN + 1 \cdot FP}{W}

- part: hw1 1d
  style: very short, cites 1b
  answer: |
    Sample a big training set from $D'$ (1c) and return $\hat h$ = `learn(X, y)`. With enough samples the plain error on it is the error under $D'$, so $\hat h$ minimizes that. By 1b, $\mathrm{err}_{D'}(h) = \rho(h)/W$ for all $h$, with $W>0$ constant. So for any other $h$, $\rho(h) - \rho(\hat h) = W\left(\mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(\hat h)\right) \geq 0$. Done.
  right: |-
    W\left(\mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(\hat h)\right)
  wrong: |-
    W\left(\mathrm{err}_{D'}(\hat h) - \mathrm{err}_{D'}(h)\right)

- part: hw1 1d
  style: careful, finite-sample bound with Hoeffding
  answer: |
    *Algorithm.* Draw $n$ i.i.d. rows from $D'$, where $p'_i = c(y_i)p_i/W$ and $W = \mathbb{E}_D[c(y)]$. Return the black box's output $\hat h$.

    *Population level.* Let $M(h) = \{i : h(x_i) \neq y_i\}$ be the rows that $h$ gets wrong. Then
    $$\operatorname{err}_{D'}(h) = \sum_{i \in M(h)} p'_i = \frac{1}{W}\sum_{i \in M(h)} c(y_i)p_i = \frac{\rho(h)}{W}. \tag{1}$$

    *Sample level.* The box only sees the sample error $\hat e(h)$. The table has finitely many rows, say $m$, so there are at most $2^m$ different classifiers on it. By Hoeffding and a union bound, with probability at least $1 - 2^{m+1}e^{-2n\epsilon^2}$ every $h$ has $|\hat e(h) - \operatorname{err}_{D'}(h)| \le \epsilon$. In that event, if $h^\star$ minimises $\rho$, then by (1)
    $$\rho(\hat h) = W \operatorname{err}_{D'}(\hat h) \le W(\hat e(\hat h) + \epsilon) \le W(\hat e(h^\star) + \epsilon) \le W(\operatorname{err}_{D'}(h^\star) + 2\epsilon) = \rho(h^\star) + 2W\epsilon.$$

    Since $\rho$ takes only finitely many values, we can choose $\epsilon$ so that $2W\epsilon$ is less than the gap between the best and the second best. Then $\hat h$ is an exact minimiser of $\rho$, with probability tending to 1 as $n \to \infty$.
  right: |-
    = \rho(h^\star) + 2W\epsilon
  wrong: |-
    = \rho(h^\star) + 2\epsilon

- part: hw1 1d
  style: change of measure with expectations, wordy
  answer: |
    The black box treats all mistakes alike, so the trick is to move the costs into the data. I make positives ten times as likely, relative to negatives, as they were, by sampling from $D'(x,y) = c(y)D(x,y)/W$, and I train the black box on that sample. I assume that the sample is large enough to represent $D'$.

    To see that this is optimal, do importance weighting. Wherever $D'$ is nonzero we have $\frac{D(x,y)}{D'(x,y)} = \frac{W}{c(y)}$, and the two distributions have the same support, so

    $$\rho(h) = E_{D}\big[c(y)\,\mathbb{1}\{h(x) \neq y\}\big] = E_{D'}\Big[\frac{W}{c(y)}\,c(y)\,\mathbb{1}\{h(x) \neq y\}\Big] = W \Pr_{D'}[h(x) \neq y].$$

    The last probability is exactly what the black box makes as small as possible. The normaliser $W$ is positive and only depends on the table, not on $h$, so the two objectives rank all classifiers in the same order, and the classifier we get back has the least $\rho$ too.
  right: |-
    E_{D'}\Big[\frac{W}{c(y)}\,c(y)
  wrong: |-
    E_{D'}\Big[\frac{c(y)}{W}\,c(y)

- part: hw1 3
  style: add and subtract the conditional mean
  answer: |
    The best guess is $\mu = \mathrm{E}[Y \mid x]$. For any guess $g$,

    $$\begin{aligned}
    \mathrm{E}[(Y-g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y-\mu)^2 \mid x] + 2(\mu - g)\,\mathrm{E}[Y - \mu \mid x] + (\mu - g)^2 \\
    &= \mathrm{Var}(Y \mid x) + (\mu - g)^2,
    \end{aligned}$$

    because $\mathrm{E}[Y - \mu \mid x] = \mu - \mu = 0$. The first term doesn't depend on $g$. The second is $\ge 0$, and is zero only when $g = \mu$. So no other guess has less loss.
  right: |-
    \mathrm{Var}(Y \mid x) + (\mu - g)^2
  wrong: |-
    \mathrm{Var}(Y \mid x) - (\mu - g)^2

- part: hw1 3
  style: calculus with explicit sums
  answer: |
    Fix $x$ and write the loss as $L(g) = \sum_y p(y \mid x)(y - g)^2$.

    Differentiate:
    $$\frac{dL}{dg} = \sum_y p(y \mid x) \cdot 2(g - y) = 2g \sum_y p(y \mid x) - 2\sum_y y\,p(y \mid x) = 2g - 2\mathrm{E}[Y \mid x]$$
    (conditional probabilities sum to 1).

    Set to zero:
    $$g^* = \mathrm{E}[Y \mid x]$$

    Second derivative test: $\frac{d^2L}{dg^2} = 2 > 0$ for all $g$, so $L$ is strictly convex and $g^*$ is the global minimum. The best guess is the conditional mean.
  right: |-
    \cdot 2(g - y)
  wrong: |-
    \cdot 2(y - g)

- part: hw1 3
  style: whole predictor, tower rule
  answer: |
    Let $f(X) = \mathbb{E}[Y|X]$ and let $g$ be any other function of $X$. I'll show that $f$ is at least as good. Expand:

    $$\mathbb{E}[(Y-g(X))^2] = \mathbb{E}[(Y-f(X))^2] + 2\,\mathbb{E}[(Y-f(X))(f(X)-g(X))] + \mathbb{E}[(f(X)-g(X))^2]$$

    For the cross term use the law of total expectation. Given $X$, the factor $f(X)-g(X)$ is a constant and comes out:

    $$\mathbb{E}[(Y-f(X))(f(X)-g(X))] = \mathbb{E}\Big[(f(X)-g(X))\,\big(\mathbb{E}[Y|X] - f(X)\big)\Big] = 0.$$

    Hence

    $$\mathbb{E}[(Y-g(X))^2] - \mathbb{E}[(Y-f(X))^2] = \mathbb{E}[(f(X)-g(X))^2] \geq 0,$$

    with equality iff $g(x) = f(x)$ at every $x$ that has positive probability. So given $x$, guess $\mathbb{E}[Y|X=x]$. QED
  right: |-
    = \mathbb{E}[(f(X)-g(X))^2] \geq 0
  wrong: |-
    = \mathbb{E}[f(X)^2-g(X)^2] \geq 0

- part: hw1 3
  style: terse, moments and completing the square
  answer: |
    Let $m_1 = E[Y|x]$, $m_2 = E[Y^2|x]$. By linearity

    $E[(Y-g)^2|x] = m_2 - 2gm_1 + g^2 = (g - m_1)^2 + m_2 - m_1^2$

    only the square depends on g and a square can't go below 0, so the best is $g = m_1$, the mean of Y given x.
  right: |-
    + m_2 - m_1^2
  wrong: |-
    + m_2 - m_1

- part: hw1 3
  style: from the joint table, one x at a time
  answer: |
    Start from the overall loss and factor the joint as $p(x,y) = p(x)p(y \mid x)$:

    $$\mathrm{E}[(Y - g(X))^2] = \sum_x \sum_y p(x,y)(y - g(x))^2 = \sum_x p(x) \sum_y p(y \mid x)(y - g(x))^2.$$

    We are free to choose $g(x)$ separately for each $x$, and $p(x) \geq 0$, so it is enough to make each inner sum as small as possible. For an $x$ with $p(x) > 0$, the inner sum is

    $$g(x)^2 - 2g(x)\sum_y y\,p(y \mid x) + \sum_y y^2 p(y \mid x).$$

    This is a quadratic in $g(x)$ with leading coefficient 1, so it has exactly one minimum, at its vertex:

    $$g(x) = \sum_y y\,p(y \mid x) = \frac{\sum_y y\,p(x,y)}{\sum_y p(x,y)} = \mathrm{E}[Y \mid x].$$

    Any other value makes that inner sum larger and leaves the rest alone, so nothing beats the conditional expectation.
  right: |-
    \frac{\sum_y y\,p(x,y)}{\sum_y p(x,y)}
  wrong: |-
    \frac{\sum_y y\,p(x,y)}{\sum_x p(x,y)}

- part: hw1 3
  style: head-to-head comparison, difference of squares
  answer: |
    Answer: $\hat{y} = \text{E}[Y \mid x]$.

    Suppose my friend guesses some $a \neq \hat{y}$ instead. For any outcome $Y$, their loss minus mine is a difference of two squares,
    \[ (Y-a)^2 - (Y-\hat{y})^2 = (\hat{y} - a)(2Y - a - \hat{y}). \]
    This is linear in $Y$, so to average it given $x$ I just replace $Y$ by its conditional mean:
    \[ \text{E}[(Y-a)^2 \mid x] - \text{E}[(Y-\hat{y})^2 \mid x] = (\hat{y} - a)(2\hat{y} - a - \hat{y}) = (\hat{y} - a)^2 > 0. \]
    So my friend does strictly worse on average, no matter what they picked.
  right: |-
    (2Y - a - \hat{y})
  wrong: |-
    (2Y - a + \hat{y})
