- part: hw5 1a
  style: careful, matrix then the conditioning formula
  answer: |
    Since $\mathrm{Corr}(Y_x, Y_z) = \rho$ and both variances are $s$, we have $\mathrm{Cov}(Y_x, Y_z) = \rho \sqrt{s \cdot s} = \rho s$. The joint distribution is therefore

    $$\begin{pmatrix} Y_x \\ Y_z \end{pmatrix} \sim N\left( \begin{pmatrix} 0 \\ 0 \end{pmatrix}, \begin{pmatrix} s & \rho s \\ \rho s & s \end{pmatrix} \right).$$

    Conditioning a joint Gaussian gives another Gaussian, with

    $$\mathrm{E}[Y_x \mid Y_z = y] = 0 + \frac{\rho s}{s}(y - 0) = \rho y,$$

    $$\mathrm{Var}(Y_x \mid Y_z = y) = s - \frac{(\rho s)^2}{s} = s(1 - \rho^2).$$

    Hence $Y_x \mid Y_z = y \sim N(\rho y, s(1 - \rho^2))$.

    - If $\rho = 1$, the mean is $y$ and the variance is 0, so the observation determines $Y_x$ exactly.
    - As $\rho \to 0$, the distribution tends to the prior $N(0, s)$, so the observation tells us nothing about $Y_x$.
  right: |-
    s - \frac{(\rho s)^2}{s}
  wrong: |-
    s - \frac{\rho s^2}{s}

- part: hw5 1a
  style: terse, lower case
  answer: |
    cov is $\rho s$, so mean $= \rho s \cdot s^{-1} y = \rho y$ and var $= s - \rho s \cdot s^{-1} \cdot \rho s = s - \rho^2 s$.

    So $N(\rho y, (1-\rho^2)s)$. $\rho=1$: predict $y$, no uncertainty. $\rho \to 0$: back to the prior $N(0,s)$.
  right: |-
    = s - \rho^2 s
  wrong: |-
    = s - \rho^2 s^2

- part: hw5 1a
  style: thorough, divides the densities and completes the square
  answer: |
    I didn't remember the formula so I worked it out from the densities. Take $|\rho| < 1$ for now and write $u$ for the value of $Y_x$. The covariance matrix has determinant $s^2(1-\rho^2)$, and

    $$p(u, y) = \frac{1}{2\pi s\sqrt{1-\rho^2}} \exp\left(-\frac{u^2 - 2\rho u y + y^2}{2s(1-\rho^2)}\right), \qquad p(y) = \frac{1}{\sqrt{2\pi s}} \exp\left(-\frac{y^2}{2s}\right).$$

    Completing the square in $u$,

    $$u^2 - 2\rho u y + y^2 = (u - \rho y)^2 + (1 - \rho^2) y^2.$$

    The second piece gives exactly the exponential in $p(y)$, so it cancels when we divide:

    $$p(u \mid y) = \frac{p(u,y)}{p(y)} = \frac{1}{\sqrt{2\pi s(1-\rho^2)}} \exp\left(-\frac{(u-\rho y)^2}{2s(1-\rho^2)}\right).$$

    This is the density of $N(\rho y, s(1-\rho^2))$.

    For $\rho = 1$ we take the limit: the Gaussian collapses to a spike at $y$, so we predict $y$ and are certain of it. For $\rho \to 0$ it becomes $N(0, s)$, which is what we believed before we saw any data.
  right: |-
    + (1 - \rho^2) y^2
  wrong: |-
    + (1 + \rho^2) y^2

- part: hw5 1a
  style: wordy, explains the intuition, little algebra
  answer: |
    Any two labels of a Gaussian process are jointly Gaussian, so we can use the rule from lecture which says that the conditional is Gaussian too. The rule needs the covariance rather than the correlation, but correlation is just the covariance divided by the two standard deviations, and each of those is $\sqrt{s}$, so the covariance is $\rho s$.

    Because the prior means are zero, the new mean is simply the observed value scaled by covariance over variance, that is $\mathrm{E}[Y_x \mid Y_z = y] = \frac{\mathrm{Cov}(Y_x, Y_z)}{\mathrm{Var}(Y_z)} y = \rho y$. The new variance is the old variance less the part that the observation explains, which is $\mathrm{Var}(Y_x \mid Y_z = y) = \mathrm{Var}(Y_x) - \frac{\mathrm{Cov}(Y_x, Y_z)^2}{\mathrm{Var}(Y_z)} = s - s\rho^2$. Putting these together, the answer is $N(\rho y, s - s\rho^2)$. It is interesting that the variance does not depend on which value we actually saw.

    I think of $\rho$ as how much we trust the neighbouring point. When $\rho = 1$ we trust it completely: we copy its label $y$ and there is no variance left over. When $\rho$ goes to 0 (for example when the points are very far apart under an RBF kernel) we ignore it, and predict the prior mean 0 with the full prior variance $s$.
  right: |-
    \mathrm{Cov}(Y_x, Y_z)^2
  wrong: |-
    \mathrm{Cov}(Y_x, Y_z)

- part: hw5 1a
  style: confident, independent residual
  answer: |
    Let $U = Y_x - \rho Y_z$. Then $(U, Y_z)$ is jointly Gaussian with mean zero, and
    $$\mathrm{Cov}(U, Y_z) = \mathrm{Cov}(Y_x, Y_z) - \rho \mathrm{Var}(Y_z) = \rho s - \rho s = 0,$$
    so $U$ is independent of $Y_z$. Also
    $$\mathrm{Var}(U) = s - 2\rho \cdot \rho s + \rho^2 s = (1 - \rho^2) s.$$
    Now $Y_x = \rho Y_z + U$, and conditioning on $Y_z$ leaves the law of $U$ alone. Thus $Y_x \mid Y_z = y \sim N(\rho y, (1-\rho^2)s)$.

    At $\rho = 1$ the residual vanishes and the prediction $y$ is exact. As $\rho \to 0$ the label is all residual, and we can do no better than the prior $N(0,s)$.
  right: |-
    s - 2\rho \cdot \rho s
  wrong: |-
    s - \rho \cdot \rho s

- part: hw5 1a
  style: hurried, block notation from the notes, typos
  answer: |
    From the notes $\mu_{1|2} = \mu_1 + \Sigma_{12}\Sigma_{22}^{-1}(y - \mu_2)$, $\Sigma_{1|2} = \Sigma_{11} - \Sigma_{12}\Sigma_{22}^{-1}\Sigma_{21}$

    here the means are 0, $\Sigma_{11} = \Sigma_{22} = s$, $\Sigma_{12} = \Sigma_{21} = s\rho$, plug in

    $E[Y_x | Y_z = y] = s\rho (1/s) y = \rho y$

    $Var(Y_x | Y_z = y) = s - s^2\rho^2/s = s(1-\rho^2)$

    => $Y_x | Y_z = y \sim N(\rho y, s(1-\rho^2))$

    rho = 1 means var is 0 and we know its exactly y. rho -> 0 means theyre basically independant so we just get N(0,s), observing doesnt help
  right: |-
    s\rho (1/s) y = \rho y
  wrong: |-
    s\rho (1/s) y = s \rho y

- part: hw5 1c
  style: careful, numbered steps
  answer: |
    We use two facts.

    1. By symmetry, $k(-x, x) = k(x, -x)$.
    2. Putting $z = -x$ in the assumption, $k(-x, -x) = k(x, x)$.

    Now compute the three quantities in the correlation:

    $$\begin{aligned}
    \mathrm{Var}(Y_x) &= k_s(x, x) = k(x, x) + k(-x, x) \\
    \mathrm{Var}(Y_{-x}) &= k_s(-x, -x) = k(-x, -x) + k(x, -x) = k(x, x) + k(-x, x) \\
    \mathrm{Cov}(Y_x, Y_{-x}) &= k_s(x, -x) = k(x, -x) + k(-x, -x) = k(x, x) + k(-x, x)
    \end{aligned}$$

    All three are the same. Provided that this value is positive (otherwise the correlation is undefined),

    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{\mathrm{Cov}(Y_x, Y_{-x})}{\sqrt{\mathrm{Var}(Y_x)\mathrm{Var}(Y_{-x})}} = \frac{k_s(x,x)}{\sqrt{k_s(x,x)^2}} = 1.$$

    By part (a), two zero-mean labels with equal variance and correlation 1 are equal. This stays true after conditioning on data, so $m(x) = m(-x)$: the predictive mean is an even function.
  right: |-
    k_s(x, -x) = k(x, -x) + k(-x, -x)
  wrong: |-
    k_s(x, -x) = k(x, -x) + k(-x, x)

- part: hw5 1c
  style: terse, one chain
  answer: |
    $k(-x,-x) = k(x,x)$ by the assumption and $k(x,-x) = k(-x,x)$ by symmetry, so
    $$\mathrm{Corr}(Y_x,Y_{-x}) = \frac{k(x,-x)+k(-x,-x)}{\sqrt{(k(x,x)+k(-x,x))(k(-x,-x)+k(x,-x))}} = \frac{k(x,x)+k(x,-x)}{\sqrt{(k(x,x)+k(x,-x))^2}} = 1.$$
    Mean is even, $m(-x)=m(x)$.
  right: |-
    \sqrt{(k(x,x)+k(x,-x))^2}
  wrong: |-
    \sqrt{k(x,x)+k(x,-x)}

- part: hw5 1c
  style: structural, shows the kernel is even and uses the GP mean formula
  answer: |
    **Claim:** $k_s$ ignores the sign of either argument.

    For the first, $k_s(-x, z) = k(-x, z) + k(x, z) = k_s(x, z)$. Since $k_s$ is a kernel under our assumption, it is symmetric, so the same goes for the second.

    Therefore $\mathrm{Cov}(Y_x, Y_{-x}) = k_s(x, -x) = k_s(x, x)$ and $\mathrm{Var}(Y_{-x}) = k_s(-x, -x) = k_s(x, x) = \mathrm{Var}(Y_x)$, and so
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{k_s(x,x)}{\sqrt{k_s(x,x)}\sqrt{k_s(x,x)}} = 1. \qquad \blacksquare$$

    **Predictive mean:** it has the form $m(x) = \sum_i \alpha_i k_s(x, x_i)$, where the $\alpha_i$ depend only on the training data. By the claim,
    $$m(-x) = \sum_i \alpha_i k_s(-x, x_i) = \sum_i \alpha_i k_s(x, x_i) = m(x),$$
    so its graph is symmetric about the vertical axis.
  right: |-
    k(-x, z) + k(x, z)
  wrong: |-
    k(-x, z) + k(x, -z)

- part: hw5 1c
  style: hurried, abbreviates with letters
  answer: |
    let $a = k(x,x)$, $b = k(x,-x)$. then also $k(-x,x) = b$ (symmetric) and $k(-x,-x) = a$ (given, move the minus over)

    $Var(Y_x) = k_s(x,x) = a+b$

    $Var(Y_{-x}) = k_s(-x,-x) = a+b$

    $Cov(Y_x,Y_{-x}) = k_s(x,-x) = b+a$

    $Corr = (b+a)/\sqrt{(a+b)(a+b)} = 1$ (a+b is a variance so not negative)

    so seeing x is the same as seeing -x and the mean is mirrored around 0, ie even
  right: |-
    k_s(-x,-x) = a+b
  wrong: |-
    k_s(-x,-x) = a-b

- part: hw5 1c
  style: wordy, talks through each step
  answer: |
    To get a correlation of 1, it would be enough for the covariance and the two variances to all be the same number, so that is what I will try to show. In a Gaussian process all of these are read off from the kernel.

    Starting with the label at $x$, its variance is $k_s(x, x) = k(x, x) + k(-x, x)$, straight from the definition. Next, the covariance. It doesn't matter which order we take the two labels in, and it turns out to be easier with $-x$ first: $\mathrm{Cov}(Y_{-x}, Y_x) = k_s(-x, x) = k(-x, x) + k(x, x)$, because the two minus signs cancel in the second term. These are the same two terms as before in the opposite order.

    Lastly, the variance of the label at $-x$ is $k_s(-x, -x) = k(-x, -x) + k(x, -x)$. This looks different at first, but we were told to assume that a minus sign can be moved from one argument to the other. That turns the first term into $k(x, x)$ and the second into $k(-x, x)$, so it is once again the same number. Calling that number $v$, and assuming it isn't zero, we get $\mathrm{Corr}(Y_x, Y_{-x}) = v / \sqrt{v \cdot v} = 1$, as required.

    What this means is that every training point acts as though it had a twin with the same label on the other side of the origin. Whatever the model predicts at $x$ it must also predict at $-x$, so the predictive mean is an even function, $m(x) = m(-x)$, even if all of our data lies on one side.
  right: |-
    v / \sqrt{v \cdot v}
  wrong: |-
    v / (v \cdot v)

- part: hw5 1c
  style: middling, by the variance of the difference
  answer: |
    Using $k(-x,-x) = k(x,x)$ (assumption) and $k(x,-x) = k(-x,x)$ (hint), both labels have the same variance:
    $$\mathrm{Var}(Y_{-x}) = k(-x,-x) + k(x,-x) = k(x,x) + k(-x,x) = \mathrm{Var}(Y_x).$$
    Look at their difference:
    $$\mathrm{Var}(Y_x - Y_{-x}) = k_s(x,x) + k_s(-x,-x) - 2k_s(x,-x)$$
    $$= 2[k(x,x) + k(-x,x)] - 2[k(x,-x) + k(-x,-x)] = 0.$$
    The difference has mean 0 and variance 0, so $Y_{-x} = Y_x$ with probability 1. Then $\mathrm{Corr}(Y_x, Y_{-x}) = \mathrm{Var}(Y_x)/\mathrm{Var}(Y_x) = 1$.

    Taking expectations given the training data, $m(-x) = m(x)$, so the predictive mean is symmetric about 0.
  right: |-
    - 2k_s(x,-x)
  wrong: |-
    - k_s(x,-x)

- part: hw5 2a
  style: careful, first and second derivatives
  answer: |
    The first sum depends only on $T_L$ and the second only on $T_R$, so we can minimise them separately. I assume that the weights are positive and neither side is empty. For one side, let
    $$f(T) = \sum_i w_i (y_i - T)^2.$$
    Then
    $$f'(T) = -2 \sum_i w_i (y_i - T) = 2T \sum_i w_i - 2 \sum_i w_i y_i,$$
    which is zero exactly when $T = \frac{\sum_i w_i y_i}{\sum_i w_i}$. Moreover $f''(T) = 2 \sum_i w_i > 0$ for all $T$, so $f$ is strictly convex and this point is its unique global minimum.

    Applying this to each side,
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$
  right: |-
    f'(T) = -2 \sum_i w_i (y_i - T)
  wrong: |-
    f'(T) = 2 \sum_i w_i (y_i - T)

- part: hw5 2a
  style: terse, arrows
  answer: |
    Sides are independent. $\frac{d}{dT}\sum w_i(y_i-T)^2 = 2\sum w_i(T-y_i) = 0 \Rightarrow T = \sum w_iy_i / \sum w_i$. Second derivative is $2\sum w_i > 0$, so global min. $T_L$, $T_R$ are the weighted means over $L$, $R$.
  right: |-
    T = \sum w_iy_i / \sum w_i
  wrong: |-
    T = \sum y_i / \sum w_i

- part: hw5 2a
  style: no calculus, add and subtract the mean
  answer: |
    Fix a side and let $\bar y = \frac{\sum w_i y_i}{\sum w_i}$ be its weighted mean. Note that $\sum w_i (y_i - \bar y) = \sum w_i y_i - \bar y \sum w_i = 0$. For any $T$,

    \begin{align*}
    \sum w_i (y_i - T)^2 &= \sum w_i \big( (y_i - \bar y) + (\bar y - T) \big)^2 \\
    &= \sum w_i (y_i - \bar y)^2 + 2 (\bar y - T) \sum w_i (y_i - \bar y) + (\bar y - T)^2 \sum w_i \\
    &= \sum w_i (y_i - \bar y)^2 + (\bar y - T)^2 \sum w_i.
    \end{align*}

    The first term does not involve $T$. As the total weight is positive, the second is nonnegative and vanishes only at $T = \bar y$. So the best $T_L$ is the weighted mean of the labels in $L$, and the best $T_R$ is the weighted mean of those in $R$. Each one affects only its own sum, so together they minimise the total.
  right: |-
    (\bar y - T)^2 \sum w_i.
  wrong: |-
    (\bar y - T)^2.

- part: hw5 2a
  style: diligent, does both sides in full and checks the Hessian
  answer: |
    Call the loss $J(T_L, T_R)$.

    **Left:**
    $$\frac{\partial J}{\partial T_L} = \sum_{i \in L} -2 w_i (y_i - T_L) = 0$$
    $$\sum_{i \in L} w_i y_i = T_L \sum_{i \in L} w_i$$
    $$\boxed{T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}}$$

    **Right:**
    $$\frac{\partial J}{\partial T_R} = \sum_{i \in R} -2 w_i (y_i - T_R) = 0$$
    $$\sum_{i \in R} w_i y_i = T_R \sum_{i \in R} w_i$$
    $$\boxed{T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}}$$

    **Check that it is a minimum:** the mixed partials are 0, so the Hessian is diagonal with entries $2\sum_{i \in L} w_i$ and $2\sum_{i \in R} w_i$. With positive weights it is positive definite everywhere, so $J$ is convex and the critical point is the global minimum.
  right: |-
    T_R \sum_{i \in R} w_i
  wrong: |-
    T_R \sum_{i \in L} w_i

- part: hw5 2a
  style: hurried, vertex of a parabola
  answer: |
    just do one side, other is identical and they dont interact. multiply out

    $\sum w_i (y_i - T)^2 = (\sum w_i) T^2 - 2(\sum w_i y_i) T + \sum w_i y_i^2$

    thats a parabola in T opening upward (weights >0) so lowest point is the vertex, -b/2a:

    $T = \frac{2 \sum w_i y_i}{2 \sum w_i} = \frac{\sum w_i y_i}{\sum w_i}$

    sum over L for T_L and over R for T_R
  right: |-
    + \sum w_i y_i^2
  wrong: |-
    + \sum w_i^2 y_i^2

- part: hw5 2a
  style: wordy, reasons from the sign of the slope, with a sanity check
  answer: |
    With no weights the best constant under squared loss is the average, and a point of weight 2 is like two copies of that point, so I expect the answer to be a weighted average. To confirm this, first notice that once the cut is fixed, changing $T_L$ has no effect on the points on the right and vice versa. So we really have the same problem twice, and I will only do the left.

    By the chain rule, the slope of the left loss with respect to $T_L$ is $\sum_{i \in L} 2 w_i (y_i - T_L)(-1)$. If we write $\mu_L = \sum_{i \in L} w_i y_i / \sum_{i \in L} w_i$ for the weighted average, we can factor this as

    $$\sum_{i \in L} 2 w_i (y_i - T_L)(-1) = 2 \left( \sum_{i \in L} w_i \right) (T_L - \mu_L).$$

    The total weight is positive, so the slope is negative whenever $T_L$ is below $\mu_L$ and positive whenever it is above. In other words the loss goes down all the way until we reach $\mu_L$ and goes up forever afterwards, which proves that nothing beats $T_L = \mu_L$. The very same argument gives $T_R = \sum_{i \in R} w_i y_i / \sum_{i \in R} w_i$.

    As a sanity check, if all of the weights are 1 we get the ordinary mean back. We do have to keep the denominator, since the weights need not sum to 1.
  right: |-
    (T_L - \mu_L)
  wrong: |-
    (\mu_L - T_L)

- part: hw5 2c
  style: careful, aligned with a reason on each line
  answer: |
    By 2a, the best value for a side is $T = \frac{\sum w_i y_i}{\sum w_i} = \frac{P}{W}$, which is defined because the side is not empty. Its loss is

    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i (y_i^2 - 2 y_i T + T^2) && \text{expand} \\
    &= \sum w_i y_i^2 - 2T \sum w_i y_i + T^2 \sum w_i && \text{split the sum} \\
    &= Q - 2TP + T^2 W && \text{definitions} \\
    &= Q - \frac{2P^2}{W} + \frac{P^2}{W} && \text{substitute} \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$

    The loss of the whole cut is then $Q_L - \frac{P_L^2}{W_L} + Q_R - \frac{P_R^2}{W_R}$.
  right: |-
    Q - 2TP + T^2 W
  wrong: |-
    Q - 2TP + T^2

- part: hw5 2c
  style: one line
  answer: |
    $T = P/W$, so $\sum w_i(y_i - P/W)^2 = Q - 2(P/W)P + (P/W)^2 W = Q - P^2/W$.
  right: |-
    (P/W)^2 W
  wrong: |-
    (P/W) W

- part: hw5 2c
  style: statistics student, weighted variance
  answer: |
    Normalise the weights to $q_i = w_i / W$, so that they form a distribution on the side's points. Under it, the label has mean $\sum q_i y_i = P/W$ and second moment $\sum q_i y_i^2 = Q/W$. The optimal $T$ from 2a is this mean, so the loss is $W$ times a variance, and variance is second moment minus squared mean:

    $$\sum w_i (y_i - T)^2 = W \sum q_i (y_i - T)^2 = W \left( \frac{Q}{W} - \frac{P^2}{W^2} \right) = Q - \frac{P^2}{W}.$$
  right: |-
    \frac{P^2}{W^2}
  wrong: |-
    \frac{P^2}{W}

- part: hw5 2c
  style: hurried, left side with subscripts, single fraction
  answer: |
    $loss_L = \sum_{i \in L} w_i y_i^2 - 2 T_L \sum_{i \in L} w_i y_i + T_L^2 \sum_{i \in L} w_i$

    $= Q_L - 2 T_L P_L + T_L^2 W_L$

    sub in $T_L = P_L/W_L$ from a)

    $loss_L = Q_L - 2P_L^2/W_L + P_L^2/W_L = (Q_L W_L - P_L^2)/W_L$

    same thing w/ R for the right
  right: |-
    (Q_L W_L - P_L^2)/W_L
  wrong: |-
    (Q_L - P_L^2)/W_L

- part: hw5 2c
  style: wordy, term by term, says why it is useful
  answer: |
    The goal is to get rid of every mention of the individual points. In part (a) we found that a side should predict its weighted mean, and in the new notation that is just $T = P/W$. Since no side is empty, we are not dividing by zero.

    When we multiply out the square in $\sum w_i (y_i - T)^2$ there are three terms. The first is $\sum w_i y_i^2$, which is $Q$ by definition. The second is the cross term, and because $T$ is the same for every point it can come outside the sum, giving $-2T \sum w_i y_i = -2 \cdot \frac{P}{W} \cdot P = -\frac{2P^2}{W}$. The third is $\sum w_i T^2 = W \cdot \frac{P^2}{W^2} = \frac{P^2}{W}$. The third term cancels half of the second one, so when we add them all up we are left with

    $$\text{loss} = Q - \frac{P^2}{W}.$$

    This is handy because $W$, $P$ and $Q$ are all running sums. When the cut slides past one point we can update them in constant time, instead of going over all of the data again.
  right: |-
    -2 \cdot \frac{P}{W} \cdot P
  wrong: |-
    -2 \cdot \frac{P}{W} \cdot W

- part: hw5 2c
  style: neat shortcut, residuals sum to zero
  answer: |
    At the optimum $T = P/W$ the weighted residuals cancel: $\sum w_i (y_i - T) = P - TW = 0$. So split off one factor of the square:

    $$\sum w_i (y_i - T)^2 = \sum w_i y_i (y_i - T) - T \sum w_i (y_i - T) = \sum w_i y_i (y_i - T) = Q - TP = Q - \frac{P^2}{W}.$$

    Quick check: a side with a single point gives $w y^2 - (wy)^2/w = 0$, as it should.
  right: |-
    = Q - TP
  wrong: |-
    = Q - TW

- part: hw1 1d
  style: careful, scheme then proof
  answer: |
    **Scheme.**

    1. Go through the sample, keeping each example independently with probability $c(y)$. That is, keep every positive, and each negative with probability 0.1.
    2. Call `learn` on the examples that were kept, and return its classifier $h^*$.

    **Proof.** By the earlier parts, the kept examples are a sample from $D'(x, y) = c(y) D(x, y) / W$, where $W = \sum_{x, y} c(y) D(x, y) > 0$. For any classifier $h$,

    $$\begin{aligned}
    \mathrm{err}_{D'}(h) &= \sum_{x, y} D'(x, y) \, 1(h(x) \ne y) \\
    &= \frac{1}{W} \sum_{x, y} D(x, y) \, c(y) \, 1(h(x) \ne y) \\
    &= \frac{\rho(h)}{W}.
    \end{aligned}$$

    The sample is large, so I treat the error on it as the error under $D'$. Then the black box guarantees $\mathrm{err}_{D'}(h^*) \le \mathrm{err}_{D'}(h)$ for every $h$. Multiplying by $W$, which is positive and independent of $h$, gives $\rho(h^*) \le \rho(h)$ for every $h$.
  right: |-
    \frac{1}{W} \sum_{x, y} D(x, y) \, c(y)
  wrong: |-
    \frac{1}{W} \sum_{x, y} D'(x, y) \, c(y)

- part: hw1 1d
  style: terse, argmin
  answer: |
    Resample to $D'$ as in the last part, then run `learn`. With a large sample it returns $\arg\min_h \mathrm{err}_{D'}(h)$. But $\mathrm{err}_{D'}(h) = \rho(h)/W$ with $W > 0$ constant, so this is also $\arg\min_h \rho(h)$.
  right: |-
    \rho(h)/W
  wrong: |-
    W\rho(h)

- part: hw1 1d
  style: by rows, proof by contradiction
  answer: |
    Throw away each negative example with probability 0.9, keep all the positives, and give what is left to `learn`. Call the result $\hat h$. The thinned sample comes from $p'_i = c(y_i) p_i / W$, with $W = \sum_j c(y_j) p_j$, so

    $$\rho(h) = \sum_i p_i c(y_i) 1(h(x_i) \ne y_i) = \sum_i W p'_i 1(h(x_i) \ne y_i) = W \, \mathrm{err}_{D'}(h).$$

    Suppose for contradiction that some $h$ had $\rho(h) < \rho(\hat h)$. Dividing by $W > 0$ we would get $\mathrm{err}_{D'}(h) < \mathrm{err}_{D'}(\hat h)$. For a large enough sample $h$ would then have less error on the thinned sample too, which is impossible since `learn` returns the classifier with the least. So $\hat h$ minimises $\rho$.
  right: |-
    \sum_i W p'_i
  wrong: |-
    \sum_i W p_i

- part: hw1 1d
  style: hurried programmer, code and a short argument
  answer: |
    ```python
    keep = (y == 1) | (np.random.rand(len(y)) < 0.1)
    h = learn(X[keep], y[keep])
    ```
    this samples from D', where $D'(x,1) = D(x,1)/W$ and $D'(x,0) = 0.1 D(x,0)/W$, W = fraction kept on average. so

    $err_{D'}(h) = \sum_x D'(x,1) 1(h(x)=0) + \sum_x D'(x,0) 1(h(x)=1) = \frac{1}{W}[\sum_x D(x,1) 1(h(x)=0) + 0.1 \sum_x D(x,0) 1(h(x)=1)] = \rho(h)/W$

    learn minimizes the LHS (lots of data) and W is just a positive constant so it minimizes rho too
  right: |-
    + 0.1 \sum_x D(x,0)
  wrong: |-
    + \sum_x D(x,0)

- part: hw1 1d
  style: wordy, mostly prose
  answer: |
    The trouble is that the black box treats all mistakes alike, whereas we care ten times as much about missing a positive. We can't change the box, but we can change what we show it. So my scheme is to make negatives ten times rarer, using the rejection sampling from the previous part (accept each example with probability equal to its cost), then train the box on the accepted examples, and use the classifier it returns without any further changes.

    Why does this work? The accepted examples are distributed according to $D'$, and since we started with a large sample there are still plenty of them, so the error that the box sees is essentially the true error rate under $D'$. Let $h^*$ be what it returns, and let $h$ be any competitor. We showed earlier that every classifier's error rate under $D'$ is its loss divided by $W$, so the gap between their losses is

    $$\rho(h) - \rho(h^*) = W \left( \mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(h^*) \right).$$

    The bracket can't be negative, because the box picked the classifier with the least error, and $W$ is the average cost, which is positive. It matters here that $W$ depends only on the data distribution and not on the classifier. So no competitor has a smaller loss than $h^*$, which is what we wanted to show.
  right: |-
    \mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(h^*)
  wrong: |-
    \mathrm{err}_{D'}(h^*) - \mathrm{err}_{D'}(h)

- part: hw1 1d
  style: formal, expectations, minds the finite sample
  answer: |
    *Algorithm.* Draw rows from the given sample with replacement, with probability proportional to $c(y)$, to get a large sample $S'$ from (approximately) $D'$. Output $\hat h$, the result of `learn` on $S'$.

    *Correctness.* With $W = \mathrm{E}_D[c(y)] \in [0.1, 1]$ we have $D'(x,y) = \frac{c(y)}{W} D(x,y)$, so by a change of measure
    $$\mathrm{err}_{D'}(h) = \mathrm{E}_{D'}[1(h(x) \ne y)] = \mathrm{E}_{D}\left[\frac{c(y)}{W} 1(h(x) \ne y)\right] = \frac{1}{W}\rho(h).$$
    There are finitely many rows, so by the law of large numbers, for any $\epsilon > 0$ and large enough samples, with high probability every classifier's error on $S'$ is within $\epsilon$ of its error under $D'$. Since $\hat h$ is best on $S'$, for all $h$
    $$\rho(\hat h) = W \mathrm{err}_{D'}(\hat h) \le W(\mathrm{err}_{D'}(h) + 2\epsilon) = \rho(h) + 2W\epsilon.$$
    Letting $\epsilon \to 0$ as the sample grows, $\hat h$ attains the least $\rho$. $\square$
  right: |-
    \left[\frac{c(y)}{W} 1(h(x) \ne y)\right]
  wrong: |-
    \left[\frac{c(y)}{W} 1(h(x) = y)\right]

- part: hw1 3
  style: careful, add and subtract the conditional mean
  answer: |
    **Claim.** The best guess is $\mu = \mathrm{E}[Y \mid x]$.

    **Proof.** Fix $x$, and let $g$ be any guess. Given $x$, both $\mu$ and $g$ are constants, so

    $$\begin{aligned}
    \mathrm{E}[(Y - g)^2 \mid x] &= \mathrm{E}[(Y - \mu + \mu - g)^2 \mid x] \\
    &= \mathrm{E}[(Y - \mu)^2 \mid x] + 2(\mu - g)\,\mathrm{E}[Y - \mu \mid x] + (\mu - g)^2 \\
    &= \mathrm{E}[(Y - \mu)^2 \mid x] + (\mu - g)^2,
    \end{aligned}$$

    where the middle term drops out because $\mathrm{E}[Y - \mu \mid x] = \mu - \mu = 0$. The first term is the loss of guessing $\mu$, and the second is nonnegative, and zero only for $g = \mu$. So every other guess has strictly more loss. As this holds for each $x$, it also holds on average over $X$.
  right: |-
    \mid x] + (\mu - g)^2,
  wrong: |-
    \mid x] - (\mu - g)^2,

- part: hw1 3
  style: terse, derivative
  answer: |
    $\mathrm{E}[(Y-g)^2 \mid x] = \mathrm{E}[Y^2 \mid x] - 2g\mathrm{E}[Y \mid x] + g^2$. Derivative $2g - 2\mathrm{E}[Y \mid x]$ is zero at $g = \mathrm{E}[Y \mid x]$. Convex (second derivative 2), so that's the global min.
  right: |-
    - 2g\mathrm{E}[Y \mid x]
  wrong: |-
    - g\mathrm{E}[Y \mid x]

- part: hw1 3
  style: methodical, sums over the joint probabilities
  answer: |
    Write out the expectation and use $p(x,y) = p(x) p(y \mid x)$:
    $$\mathrm{E}[(Y - g(X))^2] = \sum_x \sum_y p(x,y) (y - g(x))^2 = \sum_x p(x) \sum_y p(y \mid x) (y - g(x))^2.$$
    We can choose $g(x)$ separately for each $x$, and $p(x) \ge 0$, so it is enough to minimise each inner sum. Call it $\ell(g)$. Then
    $$\ell'(g) = -2 \sum_y p(y \mid x)(y - g) = -2 \sum_y y \, p(y \mid x) + 2g,$$
    using $\sum_y p(y \mid x) = 1$. Setting this to 0,
    $$g(x) = \sum_y y \, p(y \mid x) = \mathrm{E}[Y \mid x].$$
    Finally $\ell''(g) = 2 > 0$ everywhere, so this is the only minimum and no other guess has less loss.
  right: |-
    \sum_x p(x) \sum_y p(y \mid x)
  wrong: |-
    \sum_x p(x) \sum_y p(x, y)

- part: hw1 3
  style: hurried, variance identity
  answer: |
    guess the conditional mean. use $E[Z^2] = Var(Z) + E[Z]^2$ on $Z = Y-g$, everything given x:

    $E[(Y-g)^2|x] = Var(Y-g|x) + (E[Y-g|x])^2 = Var(Y|x) + (E[Y|x]-g)^2$

    cant do anything about the variance, and the square is >= 0 and only 0 when $g = E[Y|x]$. done
  right: |-
    (E[Y|x]-g)^2
  wrong: |-
    (E[Y|x]^2-g^2)

- part: hw1 3
  style: wordy, completes the square
  answer: |
    Once we have been told $x$, the only thing that is still random is $Y$, which now follows $p(y \mid x)$, and our guess is just a number that we get to pick. To save writing, I will let $a = \mathrm{E}[Y \mid x]$ and $b = \mathrm{E}[Y^2 \mid x]$. Neither of these depends on what we guess.

    Expanding the square and using linearity of expectation, the loss turns out to be an ordinary quadratic in $g$, namely $\mathrm{E}[(Y - g)^2 \mid x] = b - 2ag + g^2$. We could differentiate this, but since the question asks us to rule out every other guess, I think it is clearer to complete the square:

    $$b - 2ag + g^2 = (g - a)^2 + b - a^2.$$

    A square can never be negative, so whatever we guess, the loss is at least $b - a^2$. We reach that bound by choosing $g = a$, and any other choice makes the square strictly positive. Therefore the best guess is the average label among examples with that feature, $g(x) = \mathrm{E}[Y \mid x]$. The loss that remains is the conditional variance of $Y$, which is noise that no predictor could remove.
  right: |-
    (g - a)^2 + b - a^2
  wrong: |-
    (g - a)^2 + b + a^2

- part: hw1 3
  style: middling, subtracts the two losses
  answer: |
    Best guess: $g^* = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x]$.

    Take any other guess $g$ and subtract the losses. The $Y^2$ terms cancel:

    $\mathrm{E}[(Y-g)^2 \mid x] - \mathrm{E}[(Y-g^*)^2 \mid x] = \mathrm{E}[2Y(g^* - g) + g^2 - (g^*)^2 \mid x]$

    $= 2g^*(g^* - g) + g^2 - (g^*)^2$

    $= (g^*)^2 - 2gg^* + g^2$

    $= (g - g^*)^2 \geq 0$

    So $g$ never does better than $g^*$. QED
  right: |-
    2Y(g^* - g)
  wrong: |-
    2Y(g - g^*)
