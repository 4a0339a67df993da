- part: hw5 1a
  style: quotes the lecture formula, equals sign continues after a sentence
  answer: |
    Since $\rho = \mathrm{Cov}(Y_x,Y_z)/\sqrt{s}\sqrt{s}$ we have $\mathrm{Cov}(Y_x,Y_z) = \rho s$.

    Using the conditioning formula from lecture,

    $$\mathrm{E}[Y_x \mid Y_z = y] = \frac{\mathrm{Cov}(Y_x,Y_z)}{\mathrm{Var}(Y_z)} y = \frac{\rho s}{s} y = \rho y$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = \mathrm{Var}(Y_x) - \frac{\mathrm{Cov}(Y_x,Y_z)^2}{\mathrm{Var}(Y_z)}$$

    and plugging in the values this is

    $$= s - \frac{\rho^2 s^2}{s} = s - \rho^2 s$$

    So $Y_x \mid Y_z = y \sim N(\rho y, s(1-\rho^2))$.

    When $\rho = 1$ the mean is $y$ and the variance is 0, so we know the other label exactly. When $\rho \to 0$ we get $N(0,s)$ which is just the prior, so the observation doesn't help.
  right: |-
    N(\rho y, s(1-\rho^2))
  wrong: |-
    N(\rho y, s(1-\rho)^2)

- part: hw5 1a
  style: block matrix with 1 and 2 subscripts, condition left unsaid
  answer: |
    The joint is

    $$\begin{bmatrix} Y_x \\ Y_z \end{bmatrix} \sim N\left(0, \begin{bmatrix} s & \rho s \\ \rho s & s \end{bmatrix}\right)$$

    Conditional of a Gaussian is Gaussian, with

    $\mu = \mu_1 + \Sigma_{12}\Sigma_{22}^{-1}(y - \mu_2) = 0 + \rho s \cdot 1/s \cdot (y - 0) = \rho y$

    $\sigma^2 = \Sigma_{11} - \Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21} = s - \rho s \cdot 1/s \cdot \rho s = s(1 - \rho^2)$

    Answer: $N(\rho y,\ s(1-\rho^2))$

    - $\rho = 1$: $\mu = y$, $\sigma^2 = 0$. We predict the same label and are completely certain.
    - $\rho \to 0$: $\mu = 0$, $\sigma^2 = s$. The labels are independent and we fall back to the prior.
  right: |-
    \begin{bmatrix} s & \rho s \\ \rho s & s \end{bmatrix}
  wrong: |-
    \begin{bmatrix} s & \rho \\ \rho & s \end{bmatrix}

- part: hw5 1a
  style: densities and completing the square, drops constants
  answer: |
    Let $a$ be the value of $Y_x$. The covariance is $\rho s$ so the bivariate normal density is

    $$p(a, y) \propto \exp\left(-\frac{a^2 - 2\rho a y + y^2}{2s(1-\rho^2)}\right)$$

    $p(a \mid y) = p(a,y)/p(y)$, and $y$ is fixed so anything with only $y$ is a constant. Complete the square on top:

    $$a^2 - 2\rho a y + y^2 = (a - \rho y)^2 + (1-\rho^2) y^2$$

    The last term goes into the constant, leaving

    $$p(a \mid y) \propto \exp\left(-\frac{(a-\rho y)^2}{2s(1-\rho^2)}\right)$$

    which we recognize as $N(\rho y, s(1-\rho^2))$.

    At $\rho = 1$ this collapses to a spike at $y$ (variance 0), so the prediction is $y$ with no uncertainty. As $\rho \to 0$ it goes to $N(0, s)$, the same as if we never saw $Y_z$.
  right: |-
    (a - \rho y)^2 + (1-\rho^2) y^2
  wrong: |-
    (a - \rho y)^2 + (1+\rho^2) y^2

- part: hw5 1a
  style: independent residual, plain E and Var
  answer: |
    Write $Y_x = \rho Y_z + \epsilon$, where $\epsilon = Y_x - \rho Y_z$. Then

    $Cov(\epsilon, Y_z) = Cov(Y_x, Y_z) - \rho Var(Y_z) = \rho s - \rho s = 0$

    Everything is jointly Gaussian so uncorrelated means independent. $\epsilon$ has mean 0, and

    $Var(\epsilon) = Var(Y_x) - 2\rho Cov(Y_x, Y_z) + \rho^2 Var(Y_z)$

    $= s - 2\rho^2 s + \rho^2 s$

    $= (1-\rho^2)s$

    After we observe $y$, $Y_x = \rho y + \epsilon$ and the distribution of $\epsilon$ hasn't changed. So $E[Y_x|y] = \rho y$, $Var[Y_x|y] = (1-\rho^2)s$ and it is Gaussian.

    If $\rho=1$ there is no noise left and $Y_x = y$, perfect prediction. If $\rho \to 0$ it is all noise, so we predict 0 with the full variance $s$ no matter what $y$ was.
  right: |-
    = s - 2\rho^2 s + \rho^2 s
  wrong: |-
    = s - 2\rho s + \rho^2 s

- part: hw5 1a
  style: GP prediction equations with one training point, terse
  answer: |
    This is GP regression with one training point. $K = k(z,z) = s$, $K_{**} = k(x,x) = s$, and

    $$\rho = \frac{k(x,z)}{\sqrt{s \cdot s}} \implies K_* = k(x,z) = \rho s$$

    mean $= K_*^T K^{-1} y = \rho s s^{-1} y = \rho y$

    variance $= K_{**} - K_*^T K^{-1} K_* = s - (\rho s)^2/s = s(1-\rho^2)$

    $$\boxed{Y_x \mid Y_z \sim N(\rho y,\; s - s\rho^2)}$$

    $\rho = 1$ gives $N(y, 0)$, i.e. we just copy the training label and we are sure about it. $\rho \to 0$ gives $N(0,s)$, i.e. the training point tells us nothing (like a test point that is very far away with RBF).
  right: |-
    s - (\rho s)^2/s
  wrong: |-
    s - \rho s^2/s

- part: hw5 1c
  style: three entries then the ratio
  answer: |
    $\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x,-x) = k(x,-x) + k(-x,-x)$

    $\mathrm{Var}(Y_x) = k_s(x,x) = k(x,x) + k(-x,x)$

    $\mathrm{Var}(Y_{-x}) = k_s(-x,-x) = k(-x,-x) + k(x,-x)$

    By the assumption with $z = -x$, $k(-x,-x) = k(x,x)$, and by symmetry $k(-x,x) = k(x,-x)$. So all three are the same number, call it $v$.

    $$\mathrm{Corr} = \frac{v}{\sqrt{v}\sqrt{v}} = 1$$

    From 1a, correlation 1 with equal variances means the two labels are equal. So $m(x) = m(-x)$, the predictive mean is an even function (mirror image about 0).
  right: |-
    k_s(x,-x) = k(x,-x) + k(-x,-x)
  wrong: |-
    k_s(x,-x) = k(x,-x) + k(-x,x)

- part: hw5 1c
  style: one long chain broken by sentences
  answer: |
    $$Corr(Y_x, Y_{-x}) = \frac{k_s(x,-x)}{\sqrt{k_s(x,x) k_s(-x,-x)}}$$

    Expanding with the definition

    $$= \frac{k(x,-x) + k(-x,-x)}{\sqrt{(k(x,x) + k(-x,x))(k(-x,-x) + k(x,-x))}}$$

    We can move the minus sign from one argument to the other, so $k(-x,-x) = k(x,x)$ and $k(-x,x) = k(x,-x)$, which gives

    $$= \frac{k(x,x) + k(x,-x)}{\sqrt{(k(x,x) + k(x,-x))^2}} = 1$$

    since the thing being squared is a variance, so positive.

    This means seeing a label at $x$ is the same as seeing it at $-x$ too. The predictive mean will be symmetric around the y-axis, $m(-x) = m(x)$.
  right: |-
    {\sqrt{k_s(x,x) k_s(-x,-x)}}
  wrong: |-
    {k_s(x,x) k_s(-x,-x)}

- part: hw5 1c
  style: shows the kernel is even first, mean as a kernel sum
  answer: |
    First notice that $k_s$ doesn't care about the sign of its first input:

    $$k_s(-x, z) = k(-x,z) + k(x,z) = k_s(x,z)$$

    and since kernels are symmetric the same goes for the second input. Therefore $k_s(x,-x) = k_s(-x,-x) = k_s(x,x)$ and

    $$\rho = \frac{\mathrm{Cov}(Y_x,Y_{-x})}{\sqrt{\mathrm{Var}\, Y_x \mathrm{Var}\, Y_{-x}}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1.$$

    The predictive mean is $m(x) = \sum_{i=1}^n \alpha_i k_s(x, x_i)$ with $\alpha = K^{-1}y$, so

    $$m(-x) = \sum \alpha_i k_s(-x,x_i) = \sum \alpha_i k_s(x,x_i) = m(x)$$

    So it is always even, even when the data is only on one side.
  right: |-
    \sum \alpha_i k_s(-x,x_i)
  wrong: |-
    -\sum \alpha_i k_s(-x,x_i)

- part: hw5 1c
  style: abbreviations a and b, variance of the difference
  answer: |
    Let $a = k(x,x) = k(-x,-x)$ (equal by the assumption) and $b = k(x,-x) = k(-x,x)$ (equal by the hint).

    Then Var$(Y_x) = k_s(x,x) = a + b$, Var$(Y_{-x}) = k_s(-x,-x) = a + b$, and Cov$(Y_x,Y_{-x}) = k_s(x,-x) = b + a$.

    Look at the difference:

    $$\text{Var}(Y_x - Y_{-x}) = \text{Var}(Y_x) + \text{Var}(Y_{-x}) - 2\text{Cov}(Y_x,Y_{-x}) = 2(a+b) - 2(b+a) = 0$$

    It has mean 0 and variance 0 so $Y_x = Y_{-x}$, and so $\text{Corr}(Y_x,Y_{-x}) = \text{Corr}(Y_x,Y_x) = 1$.

    Every function drawn from the GP is even, and so the average of them given the data is too: $m(x) = E[Y_x | data] = E[Y_{-x} | data] = m(-x)$.
  right: |-
    - 2\text{Cov}(Y_x,Y_{-x})
  wrong: |-
    - \text{Cov}(Y_x,Y_{-x})

- part: hw5 1c
  style: numbered steps with reasons in an aligned block
  answer: |
    1. The covariance equals the variance at $x$:

    $$\begin{aligned}
    \mathrm{Cov}(Y_x,Y_{-x}) &= k(x,-x) + k(-x,-x) \\
    &= k(-x,x) + k(-x,-x) && \text{symmetry} \\
    &= k(-x,x) + k(x,x) && \text{given} \\
    &= k_s(x,x) = \mathrm{Var}(Y_x)
    \end{aligned}$$

    2. Same thing with $x$ and $-x$ switched shows it also equals $\mathrm{Var}(Y_{-x})$. So both standard deviations are the same $\sigma$, and $\mathrm{Cov} = \sigma^2$.

    3. $\mathrm{Corr}(Y_x,Y_{-x}) = \mathrm{Cov}/\sigma_x\sigma_{-x} = \sigma^2/\sigma^2 = 1$. QED

    By part a with $\rho = 1$, whatever the label is at $x$, it is the same at $-x$. So the mean has to satisfy $m(-x) = m(x)$, the left half of the plot is a reflection of the right half.
  right: |-
    m(-x) = m(x)
  wrong: |-
    m(-x) = -m(x)

- part: hw5 2a
  style: derivative, setting to zero, ranges dropped
  answer: |
    The two sums don't share a variable so we can minimize them separately. For the left,

    $$\frac{\partial \text{loss}}{\partial T_L} = -2\sum_{i \in L} w_i (y_i - T_L)$$

    Setting this to zero and dividing by $-2$:

    $$\sum w_i y_i - T_L \sum w_i = 0$$

    $$T_L = \frac{\sum w_i y_i}{\sum w_i}$$

    The second derivative is $2\sum w_i > 0$ because the weights are positive, so the loss is convex and this is the global minimum. The right side is the same, $T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}$. So each side predicts its weighted average.
  right: |-
    \sum w_i y_i - T_L \sum w_i = 0
  wrong: |-
    \sum w_i y_i + T_L \sum w_i = 0

- part: hw5 2a
  style: L for the loss, sums from 1 to n for one side
  answer: |
    Take one side, $L = \sum_{i=1}^n w_i (y_i - T)^2$.

    $\frac{dL}{dT} = \sum_{i=1}^n -2 w_i (y_i - T) = 0$

    $\sum_{i=1}^n w_i y_i - w_i T = 0$

    $\sum_{i=1}^n w_i y_i = T \sum_{i=1}^n w_i$

    $T = \sum_{i=1}^n w_i y_i / \sum_{i=1}^n w_i$

    Check it's a min: $\frac{d^2L}{dT^2} = \sum_{i=1}^n 2w_i$, which is positive everywhere, so it is the only minimum.

    The total L is just left + right and each only depends on its own T, so

    $T_L = \frac{\sum_L w_i y_i}{\sum_L w_i}$ and $T_R = \frac{\sum_R w_i y_i}{\sum_R w_i}$
  right: |-
    L = \sum_{i=1}^n w_i (y_i - T)^2
  wrong: |-
    L = \sum_{i=1}^n (w_i y_i - T)^2

- part: hw5 2a
  style: claim first, add and subtract the weighted mean
  answer: |
    Claim: the best value for a side is the weighted mean $\bar y = \frac{\sum w_i y_i}{\sum w_i}$ of the points on that side.

    Proof: for any $T$,

    $$\sum w_i (y_i - T)^2 = \sum w_i (y_i - \bar y + \bar y - T)^2$$
    $$= \sum w_i (y_i - \bar y)^2 + 2(\bar y - T)\sum w_i (y_i - \bar y) + (\bar y - T)^2 \sum w_i$$

    The middle term goes away because $\sum w_i (y_i - \bar y) = \sum w_i y_i - \bar y \sum w_i = 0$. So we're left with

    $$= \sum w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum w_i \geq \sum w_i (y_i - \bar y)^2$$

    with equality only if $T = \bar y$. We can choose the two sides independently so $T_L = \bar y_L$ and $T_R = \bar y_R$ give the least total loss.
  right: |-
    \bar y = \frac{\sum w_i y_i}{\sum w_i}
  wrong: |-
    \bar y = \frac{\sum w_i y_i}{n}

- part: hw5 2a
  style: vertex of a parabola, no calculus
  answer: |
    Multiply out the loss on the left:

    $$Loss = \sum_{i \in L} w_i (y_i^2 - 2 y_i T + T^2) = T^2 \sum_i w_i - 2T \sum_i w_i y_i + \sum_i w_i y_i^2$$

    This is a parabola $aT^2 + bT + c$ with $a = \sum w_i$ and $b = -2\sum w_i y_i$. All $w_i > 0$ so $a > 0$ and it opens upward, meaning the lowest point is the vertex

    $$T = -b/2a = \frac{2\sum w_i y_i}{2 \sum w_i} = \frac{\sum w_i y_i}{\sum w_i}$$

    That is $T_L$, and $T_R$ is the same formula summing over $R$. Changing one doesn't affect the other side's loss, so together they minimize the whole loss.
  right: |-
    - 2T \sum_i w_i y_i
  wrong: |-
    - 2T \sum_i y_i

- part: hw5 2a
  style: both partials and the Hessian, missing brackets
  answer: |
    Call the loss $J$. Take both partials and set them to 0.

    $$\partial J/\partial T_L = \sum_{i \in L} 2 w_i (T_L - y_i) = 0, \qquad \partial J/\partial T_R = \sum_{i \in R} 2 w_i (T_R - y_i) = 0$$

    Cancel the 2 and move the $y$ terms over:

    $$\sum_{L} w_i T_L = \sum_{L} w_i y_i \Rightarrow T_L^* = \frac{\sum_{L} w_i y_i}{\sum_{L} w_i}$$

    $$\sum_{R} w_i T_R = \sum_{R} w_i y_i \Rightarrow T_R^* = \frac{\sum_{R} w_i y_i}{\sum_{R} w_i}$$

    The Hessian is

    $$H = \begin{pmatrix} 2\sum_L w_i & 0 \\ 0 & 2\sum_R w_i \end{pmatrix}$$

    It's diagonal with positive entries so it is positive definite, $J$ is strictly convex, and the critical point is the global min.
  right: |-
    T_L^* = \frac{\sum_{L} w_i y_i}{\sum_{L} w_i}
  wrong: |-
    T_L^* = \frac{\sum_{L} w_i}{\sum_{L} w_i y_i}

- part: hw5 2c
  style: expand and then plug in
  answer: |
    $$\text{loss} = \sum w_i (y_i - T)^2 = \sum w_i y_i^2 - 2T\sum w_i y_i + T^2 \sum w_i = Q - 2TP + T^2 W$$

    From 2a the best $T$ is $P/W$, so plugging in

    $$= Q - 2\frac{P}{W}P + \frac{P^2}{W^2}W$$

    $$= Q - \frac{2P^2}{W} + \frac{P^2}{W}$$

    $$= Q - \frac{P^2}{W}$$
  right: |-
    = Q - \frac{P^2}{W}
  wrong: |-
    = Q + \frac{P^2}{W}

- part: hw5 2c
  style: substitutes first, sums from 1 to n, L for side and total
  answer: |
    We know $T = \frac{\sum_{i=1}^n w_i y_i}{\sum_{i=1}^n w_i} = \frac{P}{W}$.

    $L = \sum_{i=1}^n w_i (y_i - P/W)^2$

    $L = \sum_{i=1}^n w_i y_i^2 - 2 w_i y_i P/W + w_i P^2/W^2$

    P and W are constants so they come out of the sum

    $L = Q - 2P \cdot P/W + W \cdot P^2/W^2$

    $L = Q - P^2/W$

    For the whole split, $L = Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$.
  right: |-
    + w_i P^2/W^2
  wrong: |-
    + w_i P^2/W

- part: hw5 2c
  style: uses the zero-residual condition, range disappears
  answer: |
    I'll do the left side. Split up the square:

    $$\sum_{i \in L} w_i (y_i - T_L)^2 = \sum_{i} w_i y_i (y_i - T_L) - T_L \sum_{i} w_i (y_i - T_L)$$

    The second sum is exactly what we set to zero in 2a, $\sum w_i (y_i - T_L) = 0$. So the loss is just

    $$= \sum w_i y_i^2 - T_L \sum w_i y_i = Q - T_L P$$

    and since $T_L = P/W$ we get $\text{Loss}_L = Q_L - \frac{P_L^2}{W_L}$. Same for the right with $R$ instead of $L$.
  right: |-
    = Q - T_L P
  wrong: |-
    = Q - T_L W

- part: hw5 2c
  style: weighted variance, divides through by W
  answer: |
    Start from $\ell = \sum w_i (y_i - T)^2$ and divide through by $W$:

    $$\frac{\ell}{W} = \sum \frac{w_i}{W} (y_i - T)^2$$

    The $w_i/W$ add up to 1 so they are like probabilities, and $T = P/W = E[y]$ by part a. So the right hand side is a variance,

    $$\frac{\ell}{W} = E[y^2] - E[y]^2 = \frac{Q}{W} - \left(\frac{P}{W}\right)^2$$

    Multiply back by $W$:

    $$\ell = Q - \frac{P^2}{W} = \frac{QW - P^2}{W}$$
  right: |-
    \frac{Q}{W} - \left(\frac{P}{W}\right)^2
  wrong: |-
    Q - \left(\frac{P}{W}\right)^2

- part: hw5 2c
  style: completes the square
  answer: |
    $$\begin{align*}
    L(T) &= \sum_i w_i (y_i^2 - 2y_iT + T^2) \\
    &= WT^2 - 2PT + Q \\
    &= W\left(T^2 - 2\frac{P}{W}T\right) + Q \\
    &= W\left(T - \frac{P}{W}\right)^2 - \frac{P^2}{W} + Q
    \end{align*}$$

    The side predicts $T = P/W$ (which agrees with 2a), and that makes the square 0. So $L = Q - P^2/W$. Dividing by $W$ is ok since no side is empty.
  right: |-
    (y_i^2 - 2y_iT + T^2)
  wrong: |-
    (y_i^2 - 2y_iT - T^2)

- part: hw1 1d
  style: scheme then proof by rows
  answer: |
    **Scheme:** Reweight the rows to $p'_i = p_i c(y_i)/W$ where $W = \sum p_i c(y_i)$. Draw a big sample from $D'$ like in 1c, and return `learn(X, y)` on that sample.

    **Proof:** For any $h$

    $$\mathrm{err}_{D'}(h) = \sum_{i=1}^n p'_i 1(h(x_i) \ne y_i) = \sum \frac{p_i c(y_i)}{W} 1(h(x_i) \ne y_i)$$

    Pulling out the constant,

    $$= \frac{1}{W} \sum p_i c(y_i) 1(h(x_i) \ne y_i) = \frac{\rho(h)}{W}$$

    With a big enough sample the sample error is basically $\mathrm{err}_{D'}$, so the black box minimizes it. $W$ is positive and doesn't depend on $h$, so the same $h$ minimizes $\rho$.
  right: |-
    \sum \frac{p_i c(y_i)}{W}
  wrong: |-
    \sum \frac{c(y_i)}{W}

- part: hw1 1d
  style: proof by contradiction
  answer: |
    Let $D'(x,y) = \frac{c(y) D(x,y)}{W}$, with $W$ the normalizing constant from 1b. Sample lots of points from $D'$ and give them to the black box. It returns $h^*$, which has the least error on $D'$ (assuming the sample is large enough to represent $D'$).

    Since $c(y)D(x,y) = W D'(x,y)$,

    $\rho(h) = \sum_{x,y} D(x,y) c(y) 1(h(x) \neq y) = W \sum D'(x,y) 1(h(x) \neq y) = W \cdot err_{D'}(h)$

    Suppose some other $h$ had $\rho(h) < \rho(h^*)$. Then $W \cdot err(h) < W \cdot err(h^*)$, and dividing by $W$, $err(h) < err(h^*)$. But $h^*$ has the least error, contradiction. So $h^*$ minimizes $\rho$.
  right: |-
    = W \cdot err_{D'}(h)
  wrong: |-
    = \frac{1}{W} \cdot err_{D'}(h)

- part: hw1 1d
  style: rejection sampling, splits false negatives and false positives
  answer: |
    Draw examples from $D$. Keep all of the ones with $y=1$, and keep the ones with $y=0$ with probability 0.1. When we have a lot, run `learn` on the ones we kept.

    The chance of keeping an example is $W = P(y=1) + 0.1 P(y=0)$, so the kept ones have $p'_i = p_i/W$ for positives and $p'_i = 0.1p_i/W$ for negatives. This is $D'$.

    Let FN be the rows where $h$ gives a false negative and FP the false positives. Then

    $$\rho = \sum_{FN} p_i + 0.1 \sum_{FP} p_i$$

    $$\text{error} = \sum_{FN} p'_i + \sum_{FP} p'_i = \sum_{FN} p_i/W + \sum_{FP} 0.1 p_i/W = \rho/W$$

    The black box makes the error as small as possible (up to sampling noise, which goes away with more samples), and scaling by a positive constant doesn't change which classifier is best, so it also makes $\rho$ as small as possible.
  right: |-
    \rho = \sum_{FN} p_i + 0.1 \sum_{FP} p_i
  wrong: |-
    \rho = 0.1 \sum_{FN} p_i + \sum_{FP} p_i

- part: hw1 1d
  style: argmin chain with expectations
  answer: |
    1. Compute $D' = c(y) D / W$, where $W = E_D[c(y)]$
    2. Sample a large training set X, y from $D'$
    3. `h = learn(X, y)`

    For a large sample the training error converges to the error under $D'$, so what we get is

    $$\begin{aligned}
    \hat h &= \arg\min_h E_{D'}[1(h(x) \ne y)] \\
    &= \arg\min \sum_{(x,y)} \frac{c(y)}{W} D(x,y) 1(h(x) \ne y) \\
    &= \arg\min \frac{1}{W} E_D[c(y) 1(h(x) \ne y)] \\
    &= \arg\min \rho(h)
    \end{aligned}$$

    where the last step is because $1/W$ is just a positive constant.
  right: |-
    E_{D'}[1(h(x) \ne y)]
  wrong: |-
    E_{D'}[1(h(x) = y)]

- part: hw1 1d
  style: mostly words, sums over the mistakes, loss for both losses
  answer: |
    The black box treats all mistakes the same, so we make the expensive rows show up more often instead. I resample the table with probabilities $p_i' = \frac{c_i p_i}{\sum_j c_j p_j}$ ($c_i$ is 1 for a positive row and 0.1 for a negative row) and train the black box on the new data. The denominator is $W$.

    The loss the black box sees, if we take enough samples, is the total probability of the rows it gets wrong:

    $$\text{loss} = \sum_{i: h(x_i) \ne y_i} p_i' = \frac{1}{W}\sum_{\text{wrong}} c_i p_i = \frac{1}{W}\rho(h)$$

    If it returns $h'$ then for every $h$, $\mathrm{err}_{D'}(h') \le \mathrm{err}_{D'}(h)$. That is $\rho(h')/W \le \rho(h)/W$, and multiplying both sides by $W$ gives $\rho(h') \le \rho(h)$. So $h'$ also has the lowest loss in the original problem.
  right: |-
    \frac{1}{W}\sum_{\text{wrong}} c_i p_i
  wrong: |-
    \frac{1}{W}\sum_{i=1}^n c_i p_i

- part: hw1 3
  style: derivative of the sum, setting to zero
  answer: |
    For a given $x$ the loss is

    $$L = \sum_y p(y \mid x)(y - g)^2$$

    $$\frac{dL}{dg} = -2\sum_y p(y \mid x)(y - g)$$

    Setting this to zero,

    $$\sum p(y \mid x) y = g \sum p(y \mid x)$$

    The probabilities sum to 1 so $g = \sum y\, p(y \mid x) = \mathrm{E}[Y \mid x]$.

    $L'' = 2\sum p(y \mid x) = 2 > 0$, so $L$ is convex and no other guess can have less loss. The best guess is the conditional mean.
  right: |-
    g = \sum y\, p(y \mid x)
  wrong: |-
    g = \sum y\, p(x, y)

- part: hw1 3
  style: add and subtract the mean, conditioning left unsaid
  answer: |
    The best guess is $\mu = E[Y|x]$. (All the expectations below are given $x$.)

    $E[(Y-g)^2] = E[((Y - \mu) + (\mu - g))^2]$

    $= E[(Y-\mu)^2] + 2(\mu - g)E[Y - \mu] + (\mu - g)^2$

    But $E[Y-\mu] = \mu - \mu = 0$ so this is

    $= Var(Y) + (\mu-g)^2$

    We can't do anything about the variance, it doesn't have $g$ in it. The second term is $\geq 0$ and is 0 only when $g = \mu$. So any other guess has strictly more loss.
  right: |-
    = Var(Y) + (\mu-g)^2
  wrong: |-
    = Var(Y) - (\mu-g)^2

- part: hw1 3
  style: expands by linearity, condition appears silently
  answer: |
    Fix $x$ and expand using linearity of expectation:

    $$\text{loss} = \mathbb{E}[Y^2 - 2gY + g^2] = \mathbb{E}[Y^2 \mid x] - 2g\,\mathbb{E}[Y \mid x] + g^2$$

    Take the derivative with respect to $g$:

    $$-2\mathbb{E}[Y \mid x] + 2g = 0$$

    $$g^* = \mathbb{E}[Y \mid x]$$

    The loss is a quadratic in $g$ with leading coefficient $1 > 0$, so its one critical point is the global minimum. The loss there is $\mathbb{E}[Y^2 \mid x] - \mathbb{E}[Y \mid x]^2 = \mathrm{Var}(Y \mid x)$ and nothing can do better.
  right: |-
    -2\mathbb{E}[Y \mid x] + 2g = 0
  wrong: |-
    -2\mathbb{E}[Y \mid x] + g = 0

- part: hw1 3
  style: starts from the joint, L for the total and the inner loss
  answer: |
    $$L = E(Y - g(X))^2 = \sum_x \sum_y p(x,y)(y - g(x))^2 = \sum_x p(x) \sum_y p(y|x)(y - g(x))^2$$

    We get to pick $g(x)$ separately for every $x$, so just minimize each $x$'s term on its own.

    $$\frac{\partial L}{\partial g(x)} = 2p(x)\sum_y p(y|x)(g(x) - y) = 0$$

    Divide by $2p(x)$:

    $$\sum_y p(y|x) g(x) - p(y|x) y = 0$$

    $$g(x) = \sum_y y p(y|x) = E[Y|X=x]$$

    using $\sum p(y|x) = 1$. The second derivative is $2p(x)$ which is positive, so each term is convex and this is its minimum. Since every term is as small as it can be, no other $g$ has a smaller $L$.
  right: |-
    \sum_x \sum_y p(x,y)(y - g(x))^2
  wrong: |-
    \sum_x \sum_y p(y|x)(y - g(x))^2

- part: hw1 3
  style: compares with any other guess directly
  answer: |
    Guess the mean, $m = \mathrm{E}[Y \mid x]$. To show it's the best, take any other guess $g$ and subtract the two losses:

    $$\begin{aligned}
    \text{Loss}(g) - \text{Loss}(m) &= \mathrm{E}[(Y-g)^2 - (Y-m)^2 \mid x] \\
    &= \mathrm{E}[-2gY + g^2 + 2mY - m^2 \mid x] \\
    &= -2gm + g^2 + 2m^2 - m^2 \\
    &= g^2 - 2gm + m^2
    \end{aligned}$$

    which factors as

    $$= (g-m)^2 \ge 0$$

    So $\text{Loss}(g) \ge \text{Loss}(m)$ for all $g$, and they're only equal if $g = m$.
  right: |-
    g^2 + 2mY - m^2
  wrong: |-
    g^2 + 2mY + m^2
