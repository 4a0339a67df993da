- part: hw5 1a
  style: textbook block conditioning, displayed steps
  answer: |
    Since $\mathrm{Corr}(Y_x, Y_z) = \rho$ and both variances are $s$, we have $\mathrm{Cov}(Y_x, Y_z) = \rho\sqrt{s}\sqrt{s} = \rho s$. The joint is

    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim N\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right).$$

    Conditionals of a Gaussian are Gaussian, and the formula from lecture gives

    $$\mathrm{E}[Y_x \mid Y_z = y] = 0 + \frac{\rho s}{s}(y - 0) = \rho y$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = s - \frac{(\rho s)^2}{s} = s(1 - \rho^2).$$

    So $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    - If $\rho = 1$, the mean is $y$ and the variance is 0, so we predict $y$ with certainty.
    - As $\rho \to 0$, we get back the prior $N(0, s)$, so the observation tells us nothing.
  right: |-
    \frac{(\rho s)^2}{s}
  wrong: |-
    \frac{\rho s^2}{s}

- part: hw5 1a
  style: densities and completing the square, own letter, long
  answer: |
    I didn't remember the conditioning formula so I did it from the pdf. Let $u$ be the value of $Y_x$ and assume $|\rho|<1$ for now. The covariance is $\rho s$, so

    $$\Sigma = s\begin{bmatrix}1 & \rho\\ \rho & 1\end{bmatrix}, \qquad \Sigma^{-1} = \frac{1}{s(1-\rho^2)}\begin{bmatrix}1 & -\rho\\ -\rho & 1\end{bmatrix}$$

    and the joint density is

    $$f(u,y) \propto \exp\left(-\frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)}\right).$$

    Complete the square in $u$:

    $$u^2 - 2\rho uy + y^2 = (u-\rho y)^2 + (1-\rho^2)y^2$$

    With $y$ held fixed, the second term only contributes a constant factor, which gets absorbed in the normalization. Therefore

    $$f(u \mid y) \propto \exp\left(-\frac{(u-\rho y)^2}{2s(1-\rho^2)}\right)$$

    which I recognize as $N(\rho y,\ s(1-\rho^2))$.

    For $\rho=1$ there is no density, but taking the limit the Gaussian collapses to a spike at $y$: one label completely determines the other. For $\rho\to0$ it becomes $N(0,s)$, the same as before we saw anything, so we'd just predict 0 with the full prior uncertainty.
  right: |-
    (u-\rho y)^2 + (1-\rho^2)y^2
  wrong: |-
    (u-\rho y)^2 + (1+\rho^2)y^2

- part: hw5 1a
  style: independent residual, align environment
  answer: |
    Define the residual $\varepsilon = Y_x - \rho Y_z$. It is a linear combination of the labels, so it has mean zero and is jointly Gaussian with $Y_z$. Using $\operatorname{Cov}(Y_x,Y_z)=\rho s$,

    \begin{align*}
    \operatorname{Cov}(\varepsilon, Y_z) &= \operatorname{Cov}(Y_x,Y_z) - \rho\operatorname{Var}(Y_z) = \rho s - \rho s = 0, \\
    \operatorname{Var}(\varepsilon) &= \operatorname{Var}(Y_x) - 2\rho\operatorname{Cov}(Y_x,Y_z) + \rho^2\operatorname{Var}(Y_z) \\
    &= s - 2\rho^2 s + \rho^2 s \\
    &= (1-\rho^2)s.
    \end{align*}

    Jointly Gaussian and uncorrelated implies independent, so observing $Y_z$ doesn't change the law of $\varepsilon$. Given $Y_z=y$, then, $Y_x$ is just $\varepsilon$ shifted by $\rho y$:
    $$Y_x \mid (Y_z=y) \sim \mathcal{N}\big(\rho y,\,(1-\rho^2)s\big).$$

    **Interpretation.** At $\rho=1$ the residual vanishes and the prediction is exactly $y$, with no error. As $\rho\to 0$ the residual is all there is, the labels become independent, and we fall back on the prior $\mathcal N(0,s)$.
  right: |-
    - 2\rho\operatorname{Cov}(Y_x,Y_z)
  wrong: |-
    - \rho\operatorname{Cov}(Y_x,Y_z)

- part: hw5 1a
  style: terse, GP regression formulas with K star
  answer: |
    GP posterior with one training pt: $K = s$, $K_{**} = s$, $K_* = k(x,z) = \rho s$ (corr times the two std devs).

    mean: $\mu_* = K_* K^{-1} y = \rho s \cdot \frac1s \cdot y = \rho y$

    var: $\sigma_*^2 = K_{**} - K_* K^{-1} K_*^T = s - \rho^2 s$

    => $N(\rho y, s - \rho^2 s)$

    rho = 1: var is 0, just copy the observed label. rho -> 0: mean goes to 0 and var to s, i.e. the prior, so y is useless for predicting.
  right: |-
    K_{**} - K_* K^{-1} K_*^T
  wrong: |-
    K_{**} + K_* K^{-1} K_*^T

- part: hw5 1a
  style: numbered steps, builds the pair from standard normals
  answer: |
    1. Take independent $A, B \sim N(0,1)$ and set $Y_z = \sqrt{s}\,A$ and $Y_x = \sqrt{s}\,(\rho A + \sqrt{1-\rho^2}\,B)$.
    2. This is the right joint Gaussian: both means are zero, $Var(Y_z) = s$, $Var(Y_x) = s(\rho^2 + 1 - \rho^2) = s$, and $Cov(Y_x,Y_z) = s\rho E[A^2] = s\rho$, so the correlation is $\rho$.
    3. Observing $Y_z = y$ fixes $A = y/\sqrt{s}$, and says nothing about $B$.
    4. Substituting, on this event $Y_x = \rho y + \sqrt{s(1-\rho^2)}\,B$.
    5. That is Gaussian with $E[Y_x | Y_z = y] = \rho y$ and $Var(Y_x | Y_z = y) = s(1-\rho^2)$.

    **Answer:** $\boxed{N(\rho y,\ s(1-\rho^2))}$

    | case | distribution | meaning |
    |---|---|---|
    | $\rho = 1$ | $N(y, 0)$ | perfect prediction, the labels are the same |
    | $\rho \to 0$ | $N(0, s)$ | nothing learned, predict the prior mean |
  right: |-
    A = y/\sqrt{s}
  wrong: |-
    A = y/s

- part: hw5 1c
  style: computes three entries then the ratio
  answer: |
    We compute the covariance and both variances under $k_s$.

    $$\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x)$$
    $$\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$$
    $$\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x)$$

    By symmetry $k(-x,x) = k(x,-x)$. The assumption with $z = -x$ gives $k(-x,-x) = k(x,x)$. So all three are the same number $v = k(x,x) + k(x,-x)$ (positive, or the correlation is undefined), and

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{v}{\sqrt{v}\sqrt{v}} = 1.$$

    By 1a, labels with equal variance and correlation 1 are equal, so whatever the data say about $Y_x$ they also say about $Y_{-x}$. Thus $m(-x) = m(x)$: the predictive mean is an even function.
  right: |-
    k_s(x,x) = k(x,x) + k(-x,x)
  wrong: |-
    k_s(x,x) = k(x,x) + k(-x,-x)

- part: hw5 1c
  style: lemma that the kernel is even, then representer form
  answer: |
    **Lemma.** $k_s$ is even in each argument.

    *Proof.* $k_s(-x,z) = k(-x,z) + k(x,z) = k_s(x,z)$. As $k_s$ is a kernel (this is where the assumption is used) it is symmetric, so the same holds for the second argument. $\square$

    Consequently $k_s(x,-x) = k_s(-x,-x) = k_s(x,x)$, and
    $$\operatorname{Corr}(Y_x,Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1.$$

    The predictive mean has the form $m(x) = \sum_{i=1}^n \alpha_i k_s(x,x_i)$, where $\alpha = K^{-1}\mathbf{y}$ doesn't depend on the test point. By the lemma,
    $$m(-x) = \sum_{i=1}^n \alpha_i k_s(-x,x_i) = \sum_{i=1}^n \alpha_i k_s(x,x_i) = m(x),$$
    so its graph is mirror-symmetric about the vertical axis, even if the training data are not.
  right: |-
    \frac{k_s(x,-x)}{\sqrt{k_s(x,x)\,k_s(-x,-x)}}
  wrong: |-
    \frac{k_s(x,-x)}{k_s(x,x)\,k_s(-x,-x)}

- part: hw5 1c
  style: variance of the difference is zero
  answer: |
    Idea: show that the two labels are actually the same random variable.

    $$\begin{aligned}
    \text{Var}(Y_x - Y_{-x}) &= k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x) \\
    &= [k(x,x) + k(-x,x)] + [k(-x,-x) + k(x,-x)] - 2[k(x,-x) + k(-x,-x)] \\
    &= k(x,x) - k(-x,-x) && \text{(symmetry of } k) \\
    &= 0 && \text{(assumption, with } z=-x)
    \end{aligned}$$

    The difference also has mean 0, so $Y_{-x} = Y_x$ with probability one. Then $\text{Corr}(Y_x,Y_{-x}) = \text{Corr}(Y_x,Y_x) = 1$.

    Something that holds with probability one still holds after conditioning on the training set, so $m(x) = \mathbb{E}[Y_x \mid \text{data}] = \mathbb{E}[Y_{-x} \mid \text{data}] = m(-x)$. The mean is even.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 1c
  style: short, abbreviations a and b, inline
  answer: |
    Let $a = k(x,x) = k(-x,-x)$ (equal by the given property) and $b = k(x,-x) = k(-x,x)$ (equal by the hint). Then $Var(Y_x) = a+b$, $Var(Y_{-x}) = a+b$ and $Cov(Y_x,Y_{-x}) = k(x,-x)+k(-x,-x) = b+a$, so $Corr = \frac{b+a}{\sqrt{(a+b)(a+b)}} = 1$. This is the $\rho=1$ case of (a), so seeing a label at $x$ is as good as seeing it at $-x$, and the predictive mean is symmetric around 0, $m(x)=m(-x)$.
  right: |-
    \sqrt{(a+b)(a+b)}
  wrong: |-
    \sqrt{(a+b)+(a+b)}

- part: hw5 1c
  style: wordy, symmetrises a base GP
  answer: |
    One way to see where this kernel comes from is to build the process by hand. Let $f$ be a zero-mean GP with the base kernel $k$, and symmetrise it: $g(x) = \frac{1}{\sqrt2}(f(x) + f(-x))$. This is again a zero-mean GP, because it is linear in $f$. Expanding its covariance gives four terms,

    $$\mathrm{Cov}(g(x), g(z)) = \tfrac12\big(k(x,z) + k(x,-z) + k(-x,z) + k(-x,-z)\big).$$

    We are told that $k(x,-z) = k(-x,z)$, and putting $-z$ in place of $z$ in that identity also gives $k(-x,-z) = k(x,z)$. So the terms pair up and

    $$\mathrm{Cov}(g(x), g(z)) = \tfrac12\big(2k(x,z) + 2k(-x,z)\big) = k_s(x,z).$$

    A zero-mean GP is determined by its kernel, so the labels $Y_x$ have the same joint distribution as the values $g(x)$. But $g(-x) = g(x)$ by construction! Hence

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{\mathrm{Cov}(g(x), g(x))}{\mathrm{Var}(g(x))} = 1.$$

    Every function this GP can draw is even, so every posterior draw is too, and so is their average $m$. The left half of the plot will be a reflection of the right half.
  right: |-
    \tfrac12\big(2k(x,z) + 2k(-x,z)\big)
  wrong: |-
    \tfrac12\big(2k(x,z) + k(-x,z)\big)

- part: hw5 2a
  style: one side, first and second derivative
  answer: |
    The first sum only involves $T_L$ and the second only $T_R$, so I can minimize each side alone. Let $f(T) = \sum w_i (y_i - T)^2$. Then

    $$f'(T) = -2\sum w_i (y_i - T) = -2\sum w_i y_i + 2T\sum w_i.$$

    Setting this to zero gives $T = \frac{\sum w_i y_i}{\sum w_i}$. Also $f''(T) = 2\sum w_i > 0$ because the weights are positive, so $f$ is strictly convex and this is the unique global minimum. Hence

    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i},$$

    the weighted mean label on each side.
  right: |-
    + 2T\sum w_i.
  wrong: |-
    - 2T\sum w_i.

- part: hw5 2a
  style: add and subtract the weighted mean, no calculus
  answer: |
    **Claim:** each side should predict its weighted average, $T_L = \bar y_L$ and $T_R = \bar y_R$, where $\bar y_S = \sum_{i\in S} w_i y_i \big/ \sum_{i\in S} w_i$.

    **Proof:** Fix one side and drop the subscript. First note that $\sum_i w_i (y_i - \bar y) = \sum_i w_i y_i - \bar y \sum_i w_i = 0$. Now for any $T$,

    \begin{align}
    \sum_i w_i (y_i - T)^2 &= \sum_i w_i \big((y_i - \bar y) + (\bar y - T)\big)^2 \\
    &= \sum_i w_i (y_i - \bar y)^2 + 2(\bar y - T)\sum_i w_i (y_i - \bar y) + (\bar y - T)^2 \sum_i w_i \\
    &= \sum_i w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum_i w_i \\
    &\ge \sum_i w_i (y_i - \bar y)^2
    \end{align}

    with equality iff $T = \bar y$, as all $w_i>0$. The two values are chosen independently, so minimising both sides minimises the total. ∎
  right: |-
    \big((y_i - \bar y) + (\bar y - T)\big)^2
  wrong: |-
    \big((y_i - \bar y) + (T - \bar y)\big)^2

- part: hw5 2a
  style: both sides at once, gradient and Hessian
  answer: |
    Call the loss $J(T_L,T_R)$.

    $\frac{\partial J}{\partial T_L} = \sum_{i\in L} 2w_i(T_L - y_i) = 0 \implies T_L\sum_{i\in L} w_i = \sum_{i\in L} w_iy_i \implies T_L^* = \dfrac{\sum_{i\in L} w_iy_i}{\sum_{i\in L} w_i}$

    $\frac{\partial J}{\partial T_R} = \sum_{i\in R} 2w_i(T_R - y_i) = 0 \implies T_R\sum_{i\in R} w_i = \sum_{i\in R} w_iy_i \implies T_R^* = \dfrac{\sum_{i\in R} w_iy_i}{\sum_{i\in R} w_i}$

    Check it's a min:

    $$\nabla^2 J = \begin{bmatrix} 2\sum_{i\in L} w_i & 0 \\ 0 & 2\sum_{i\in R} w_i \end{bmatrix}$$

    Diagonal with positive entries (assuming neither side is empty), so positive definite everywhere. So $J$ is convex and its only critical point is the global min.
  right: |-
    \dfrac{\sum_{i\in R} w_iy_i}{\sum_{i\in R} w_i}
  wrong: |-
    \dfrac{\sum_{i\in R} w_iy_i}{\sum_{i\in L} w_i}

- part: hw5 2a
  style: vertex of a parabola, casual
  answer: |
    The sides don't interact so just look at one. Multiplying out, its loss is a parabola in T:

    $$\sum w_i(y_i-T)^2 = aT^2 + bT + c$$

    with $a=\sum w_i$, $b=-2\sum w_iy_i$, $c=\sum w_iy_i^2$. Weights are positive so $a>0$ and it opens upward. Completing the square,

    $$aT^2+bT+c = a\left(T+\frac{b}{2a}\right)^2 + c - \frac{b^2}{4a}$$

    and the only part with T in it is never negative, so the best we can do is make it zero, at the vertex $T = -\frac{b}{2a} = \frac{\sum w_iy_i}{\sum w_i}$. Take these sums over L to get $T_L$ and over R to get $T_R$.
  right: |-
    \frac{b^2}{4a}
  wrong: |-
    \frac{b^2}{2a}

- part: hw5 2a
  style: weighted least squares in matrix form
  answer: |
    This is weighted least squares with two indicator features. Let $A$ be the $n\times 2$ matrix whose $i$-th row is $(1,0)$ if $i\in L$ and $(0,1)$ if $i \in R$, let $\Omega=\mathrm{diag}(w_1,\dots,w_n)$, and $\theta=(T_L,T_R)^\top$. The loss is
    $$\mathcal{L}(\theta) = (y-A\theta)^\top\Omega(y-A\theta).$$
    Let $\hat\theta$ solve the normal equations $A^\top\Omega A\hat\theta = A^\top\Omega y$. No point is on both sides, so $A^\top\Omega A = \mathrm{diag}\left(\sum_L w_i, \sum_R w_i\right)$, and we can read off
    $$\hat T_L = \frac{\sum_L w_iy_i}{\sum_L w_i},\qquad \hat T_R = \frac{\sum_R w_iy_i}{\sum_R w_i}.$$

    *Optimality.* Any other choice is $\hat\theta+\delta$ for some $\delta\neq0$, and
    $$\mathcal{L}(\hat\theta+\delta)-\mathcal{L}(\hat\theta) = -2\delta^\top A^\top\Omega(y-A\hat\theta) + \delta^\top A^\top\Omega A\delta = \delta_1^2\sum_L w_i + \delta_2^2\sum_R w_i,$$
    where the linear term vanished by the normal equations. This is strictly positive, so every other choice is worse.
  right: |-
    \delta_1^2\sum_L w_i + \delta_2^2\sum_R w_i
  wrong: |-
    \delta_1\sum_L w_i + \delta_2\sum_R w_i

- part: hw5 2c
  style: expand then substitute, aligned
  answer: |
    From 2a, the best value for a side is $T = P/W$. Expanding the square and then substituting,

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i \\
    &= Q - 2TP + T^2 W \\
    &= Q - 2\frac{P^2}{W} + \frac{P^2}{W^2} W \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$

    We can divide by $W$ since the side is not empty and the weights are positive. The loss of the whole cut is $Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$.
  right: |-
    \frac{P^2}{W^2} W
  wrong: |-
    \frac{P^2}{W} W

- part: hw5 2c
  style: one line
  answer: |
    Plug in the weighted mean $P/W$: loss $= \sum_i w_i\left(y_i - \frac PW\right)^2 = \sum_i \left(w_iy_i^2 - 2\frac PW w_iy_i + \frac{P^2}{W^2}w_i\right) = Q - \frac{2P^2}{W} + \frac{P^2}{W} = \boxed{Q - P^2/W}$
  right: |-
    - 2\frac PW w_iy_i
  wrong: |-
    - \frac PW w_iy_i

- part: hw5 2c
  style: weighted variance identity
  answer: |
    Normalise the weights to $q_i = w_i/W$. These are positive and add up to 1, so think of a random variable $Z$ that takes the value $y_i$ with probability $q_i$. Its first two moments are

    $$\mathbb{E}[Z] = \sum_i q_i y_i = \frac{P}{W}, \qquad \mathbb{E}[Z^2] = \sum_i q_i y_i^2 = \frac{Q}{W}.$$

    In 2a we showed that the optimal $T$ is exactly $\mathbb{E}[Z]$, so the loss of the side is its total weight times a variance:

    $$\text{Loss} = W\sum_i q_i (y_i - \mathbb{E}[Z])^2 = W\,\mathrm{Var}(Z) = W\left(\frac{Q}{W} - \left(\frac{P}{W}\right)^2\right) = \frac{QW - P^2}{W}.$$

    Sanity check: with a single point, $QW = w_1^2y_1^2 = P^2$ and the loss is zero, as it should be.
  right: |-
    \frac{QW - P^2}{W}
  wrong: |-
    \frac{QW - P^2}{W^2}

- part: hw5 2c
  style: residuals sum to zero, left side then right
  answer: |
    I'll do the left side. The first-order condition in (a) says that at the optimum $T_L = P_L/W_L$ the weighted residuals cancel, $\sum_{i\in L} w_i(y_i - T_L) = 0$. So rather than expanding everything, split just one of the two factors:

    $$\ell_L = \sum_{i\in L} w_i(y_i-T_L)(y_i-T_L) = \sum_{i\in L} w_i y_i(y_i-T_L) - T_L\underbrace{\sum_{i\in L} w_i(y_i-T_L)}_{=0}$$

    What's left is

    $$\ell_L = \sum_{i\in L} w_iy_i^2 - T_L\sum_{i\in L} w_iy_i = Q_L - T_LP_L = Q_L - \frac{P_L^2}{W_L}$$

    Same argument on the right: $\ell_R = Q_R - \frac{P_R^2}{W_R}$.
  right: |-
    Q_L - T_LP_L
  wrong: |-
    Q_L - T_LW_L

- part: hw5 2c
  style: completes the square, bullets and code
  answer: |
    * For any prediction $t$, the side costs $S(t) = \sum w_i(y_i^2 - 2ty_i + t^2) = Wt^2 - 2Pt + Q$.
    * $W>0$, so factor it out: $S(t) = W\left(t^2 - \frac{2P}{W}t\right) + Q$.
    * Complete the square: $S(t) = W\left(t - \frac{P}{W}\right)^2 + Q - \frac{P^2}{W}$.
    * The squared term is $\geq 0$ and disappears at $t = P/W$ (agrees with 2a).

    So the side's loss is $$\min_t S(t) = Q - W^{-1}P^2,$$ or `Q - P**2 / W` in my code. Only the three running sums are needed.
  right: |-
    W\left(t - \frac{P}{W}\right)^2
  wrong: |-
    W\left(t + \frac{P}{W}\right)^2

- part: hw1 1d
  style: scheme then proof, D(x, y) notation
  answer: |
    **Scheme.** Define $D'(x,y) = c(y)D(x,y)/W$, where $W = \sum_{x,y} c(y) D(x,y)$. Draw a large sample from $D'$, call `learn` on it, and return the result.

    **Proof.** For any classifier $h$,

    $$\begin{aligned}
    \mathrm{err}_{D'}(h) &= \sum_{x,y} D'(x,y)\, 1(h(x) \ne y) \\
    &= \frac{1}{W} \sum_{x,y} D(x,y)\, c(y)\, 1(h(x) \ne y) \\
    &= \frac{\rho(h)}{W}.
    \end{aligned}$$

    The black box minimises the error on the sample, which tends to $\mathrm{err}_{D'}$ as the sample grows. So in the limit it returns an $h^*$ with $\mathrm{err}_{D'}(h^*) \le \mathrm{err}_{D'}(h)$ for all $h$. Multiplying by $W$, a positive constant that does not depend on $h$, gives $\rho(h^*) \le \rho(h)$ for all $h$.
  right: |-
    \frac{1}{W} \sum_{x,y} D(x,y)
  wrong: |-
    W \sum_{x,y} D(x,y)

- part: hw1 1d
  style: rejection sampling, splits by label
  answer: |
    My scheme is to throw away most of the negatives. Draw rows from $D$; keep the row always if its label is 1, and with probability 0.1 if its label is 0. Once there are lots of kept rows, hand them to the black box.

    Why it works: a draw is kept with probability $W = P(y=1) + 0.1\,P(y=0)$, and by Bayes' rule the kept examples follow $D'(x,y) = \frac{c(y)D(x,y)}{W}$. Write $FN = P(h(x)=0, y=1)$ and $FP = P(h(x)=1, y=0)$, both under $D$. The loss we care about is

    $$\rho(h) = FN + 0.1\,FP$$

    while the plain error on kept examples is

    $$err_{D'}(h) = \frac{P(\text{wrong and kept})}{P(\text{kept})} = \frac{1\cdot FN + 0.1\cdot FP}{W} = \rho(h)/W.$$

    $W$ is positive and the same for every classifier, so both rank the classifiers in the same order. With enough data for the sample error to match $err_{D'}$, the black box's pick is first in that order and so has the least $\rho$.
  right: |-
    \frac{1\cdot FN + 0.1\cdot FP}{W}
  wrong: |-
    \frac{0.1\cdot FN + 1\cdot FP}{W}

- part: hw1 1d
  style: by rows, code, contradiction
  answer: |
    ```python
    w = p * np.where(y == 1, 1.0, 0.1)
    idx = rng.choice(len(p), size=n, p=w / w.sum())
    h_hat = learn(X[idx], y[idx])
    ```

    That is, resample the rows with $p'_i = p_i c(y_i)/W$, $W = \sum_j p_j c(y_j) > 0$, and train on those. I take $n$ big enough that the sample stands in for $D'$, so that $\hat h$ has the least $\mathrm{err}_{D'}$.

    Since $p_i c(y_i) = W p'_i$, every $h$ satisfies
    $$\rho(h) = \sum_i p_i c(y_i) 1(h(x_i) \neq y_i) = W \sum_i p'_i 1(h(x_i) \neq y_i) = W\,\mathrm{err}_{D'}(h).$$

    Suppose for contradiction that some $g$ has $\rho(g) < \rho(\hat h)$. Dividing by $W$ gives $\mathrm{err}_{D'}(g) < \mathrm{err}_{D'}(\hat h)$, but $\hat h$ had the least such error. Contradiction, so $\hat h$ minimises $\rho$.
  right: |-
    W \sum_i p'_i 1(h(x_i) \neq y_i)
  wrong: |-
    W \sum_i p'_i 1(h(x_i) = y_i)

- part: hw1 1d
  style: terse argmin chain, expectations
  answer: |
    Sample a big dataset from $D'$ as in 1c, where $D' = cD/W$ and $W=\mathbb{E}_D[c(y)]$, and run `learn` on it. Up to sampling error this gives $\arg\min_h \text{err}_{D'}(h)$. By change of measure,

    $\text{err}_{D'}(h) = \mathbb{E}_{D'}[\mathbb{1}\{h(x)\neq y\}] = \mathbb{E}_{D}\left[\frac{D'(x,y)}{D(x,y)}\mathbb{1}\{h(x)\neq y\}\right] = \mathbb{E}_D\left[\frac{c(y)}{W}\mathbb{1}\{h(x)\neq y\}\right] = \frac1W\rho(h)$

    so $\arg\min_h \text{err}_{D'}(h) = \arg\min_h \frac1W \rho(h) = \arg\min_h \rho(h)$, as scaling by a positive constant doesn't move the minimizer.
  right: |-
    \frac{D'(x,y)}{D(x,y)}
  wrong: |-
    \frac{D(x,y)}{D'(x,y)}

- part: hw1 1d
  style: careful, finite sample with Hoeffding, mistake sets
  answer: |
    **Algorithm**

    1. Put $c_i = c(y_i)$, $W=\sum_i c_ip_i$ and $p_i' = c_ip_i/W$.
    2. Draw $n$ rows i.i.d. from $p'$. Call this sample $S$.
    3. Output $\hat h$, the result of `learn` on $S$.

    **The objectives agree.** Let $M(h)$ be the set of rows that $h$ gets wrong. Then
    $$\mathrm{err}_{D'}(h) = \sum_{i\in M(h)} p_i' = \sum_{i\in M(h)} \frac{c_ip_i}{W} = \frac{\rho(h)}{W}.$$

    **The sample is good enough.** A table with $m$ rows has at most $2^m$ mistake sets. By Hoeffding and a union bound, with probability at least $1 - 2^{m+1}e^{-2n\epsilon^2}$, every $h$ has $|\mathrm{err}_S(h)-\mathrm{err}_{D'}(h)|\le\epsilon$. Let $h^\star$ minimise $\rho$. On this event,
    $$\mathrm{err}_{D'}(\hat h)\le \mathrm{err}_S(\hat h)+\epsilon\le \mathrm{err}_S(h^\star)+\epsilon\le \mathrm{err}_{D'}(h^\star)+2\epsilon,$$
    the middle step being the black box's guarantee. Therefore
    $$\rho(\hat h)-\rho(h^\star) = W\left(\mathrm{err}_{D'}(\hat h)-\mathrm{err}_{D'}(h^\star)\right)\le 2W\epsilon.$$
    As $\rho$ takes only finitely many values, for small enough $\epsilon$ this forces $\rho(\hat h)=\rho(h^\star)$. So $\hat h$ minimises $\rho$ with probability tending to 1 as $n\to\infty$.
  right: |-
    \sum_{i\in M(h)} \frac{c_ip_i}{W}
  wrong: |-
    \sum_{i\in M(h)} \frac{p_i}{W}

- part: hw1 3
  style: add and subtract the conditional mean
  answer: |
    The best guess is the conditional mean $\mu = \mathrm{E}[Y \mid x]$. For any guess $g$,

    $$\begin{aligned}
    \mathrm{E}[(Y-g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y-\mu)^2 \mid x] + 2(\mu - g)\,\mathrm{E}[Y - \mu \mid x] + (\mu - g)^2 \\
    &= \mathrm{Var}(Y \mid x) + (\mu - g)^2,
    \end{aligned}$$

    because $\mathrm{E}[Y - \mu \mid x] = \mu - \mu = 0$. The variance does not depend on $g$, and the square is zero for $g = \mu$ and positive otherwise. So any other guess has a strictly larger loss.
  right: |-
    \mathrm{Var}(Y \mid x) + (\mu - g)^2
  wrong: |-
    \mathrm{Var}(Y \mid x) - (\mu - g)^2

- part: hw1 3
  style: sums and calculus
  answer: |
    Fix x. The loss as a function of the guess is

    $$L(g) = \sum_y p(y|x)(y-g)^2$$

    Take the derivative:

    $$\frac{dL}{dg} = -2\sum_y p(y|x)(y-g) = 2g - 2\sum_y y\,p(y|x)$$

    (using $\sum_y p(y|x) = 1$). This is zero exactly when

    $$g = \sum_y y\,p(y|x) = E[Y|x]$$

    Second derivative is $\frac{d^2L}{dg^2} = 2 > 0$ everywhere so L is convex, which means this is the global minimum and no other guess can beat it.
  right: |-
    2g - 2\sum_y y\,p(y|x)
  wrong: |-
    2g - \sum_y y\,p(y|x)

- part: hw1 3
  style: whole functions, tower property
  answer: |
    Let $f(X) := \mathbb{E}[Y \mid X]$, and let $g$ be any competing predictor. I claim $\mathbb{E}[(Y-g(X))^2] \geq \mathbb{E}[(Y-f(X))^2]$.

    Put $\Delta(X) = f(X)-g(X)$. The residual $Y - f(X)$ is orthogonal to this, by the tower property:
    $$\mathbb{E}\big[(Y-f(X))\Delta(X)\big] = \mathbb{E}\Big[\Delta(X)\,\mathbb{E}[Y-f(X)\mid X]\Big] = \mathbb{E}[\Delta(X)\cdot 0] = 0.$$
    Since $Y-g(X) = (Y-f(X))+\Delta(X)$, squaring and taking expectations gives Pythagoras' theorem:
    $$\mathbb{E}[(Y-g(X))^2] = \mathbb{E}[(Y-f(X))^2] + \mathbb{E}[\Delta(X)^2].$$
    The last term is nonnegative, which proves the claim, and it is zero only if $g$ agrees with $f$ at every $x$ of positive probability. So the best guess given $x$ is $f(x) = \mathbb{E}[Y\mid X=x]$. $\blacksquare$
  right: |-
    + \mathbb{E}[\Delta(X)^2]
  wrong: |-
    + \mathbb{E}[\Delta(X)]^2

- part: hw1 3
  style: short, subtracts the two losses
  answer: |
    Guess $m = E[Y|x]$. By linearity, any $g$ has loss $\ell(g) = E[Y^2|x] - 2gm + g^2$, and in particular $\ell(m) = E[Y^2|x] - m^2$. Subtract: $\ell(g) - \ell(m) = g^2 - 2gm + m^2 = (g-m)^2 \ge 0$. So nothing does better than $m$. QED
  right: |-
    \ell(m) = E[Y^2|x] - m^2
  wrong: |-
    \ell(m) = E[Y^2|x] - 2m^2

- part: hw1 3
  style: from the joint table, pointwise parabola, chatty
  answer: |
    First I split the overall loss up by the value of $x$, using $p(x,y) = p(x)\,p(y \mid x)$:

    $$\mathrm{E}[(Y-g(X))^2] = \sum_x\sum_y p(x,y)(y-g(x))^2 = \sum_x p(x)\sum_y p(y \mid x)(y-g(x))^2.$$

    We're free to pick $g(x)$ separately for each $x$, and $p(x)\ge0$, so it's enough to make each inner sum as small as possible (values of $x$ that never occur don't matter). Write $M_1 = \sum_y y\,p(y \mid x)$ and $M_2 = \sum_y y^2p(y \mid x)$. The conditional probabilities add to one, so the inner sum is

    $$M_2 - 2M_1g(x) + g(x)^2 = (g(x)-M_1)^2 + (M_2 - M_1^2).$$

    We have no control over the second bracket; it's just the noise in the label. The first is a square, so the least it can be is 0, and that happens only for

    $$g(x) = M_1 = \frac{\sum_y y\,p(x,y)}{\sum_y p(x,y)} = \mathrm{E}[Y \mid x].$$

    In words, guess the average label among the examples with that feature. Any other guess pays an extra $(g(x)-M_1)^2$ on top.
  right: |-
    \sum_x p(x)\sum_y p(y \mid x)(y-g(x))^2
  wrong: |-
    \sum_x p(x)\sum_y p(x, y)(y-g(x))^2
